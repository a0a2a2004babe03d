<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
  <context>
    <name>TermExtract</name>
    <message>
      <source>&amp;Add Folder…</source>
      <translation>新增資料夾(&amp;A)…</translation>
    </message>
    <message>
      <source>&amp;Address:</source>
      <translation>地址(&amp;A)：</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>編輯(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Encoding…</source>
      <translation>編碼(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>檔案(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>說明(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Locate Folder…</source>
      <translation>重新指定資料夾(&amp;L)…</translation>
    </message>
    <message>
      <source>&amp;Model:</source>
      <translation>模型(&amp;M)：</translation>
    </message>
    <message>
      <source>&amp;Refresh</source>
      <translation>重新整理(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Tools</source>
      <translation>工具(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Use for new jobs</source>
      <translation>用於新工作(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>檢視(&amp;V)</translation>
    </message>
    <message>
      <source>(not in the list)</source>
      <translation>（不在清單中）</translation>
    </message>
    <message>
      <source>(same translation)</source>
      <translation>（譯文相同）</translation>
    </message>
    <message>
      <source>1 word</source>
      <translation>1 個詞</translation>
    </message>
    <message>
      <source>A concept needs at least one term.</source>
      <translation>每個概念至少需要一個術語。</translation>
    </message>
    <message>
      <source>A corpus is a folder of past jobs. What is common in it ranks lower, so new terms stand out.</source>
      <translation>語料庫就是存放過去稿件的資料夾。其中常見的詞排名較後，新術語就更加醒目。</translation>
    </message>
    <message>
      <source>A corpus needs a name.</source>
      <translation>請為語料庫命名。</translation>
    </message>
    <message>
      <source>A draft: check it before you take it.</source>
      <translation>這是草稿，請核對後再採用。</translation>
    </message>
    <message>
      <source>A file inside {name} was not read: save the document again in Word.</source>
      <translation>{name} 中內嵌的一個檔案並未讀取，請用 Word 重新儲存該文件。</translation>
    </message>
    <message>
      <source>A language model on this computer can draft translations and definitions. Enter its address: usually localhost:11434 for Ollama, localhost:1234 for LM Studio and localhost:8080 for llama.cpp. Other computers are refused. An empty address turns the model off.</source>
      <translation>本機上的語言模型可以起草譯文和定義。請輸入它的地址：Ollama 通常為 localhost:11434，LM Studio 為 localhost:1234，llama.cpp 為 localhost:8080。不接受其他計算機的地址。地址留空即關閉模型。</translation>
    </message>
    <message>
      <source>A model needs the address of its server: --model-url.</source>
      <translation>使用模型需要指定其伺服器地址：--model-url。</translation>
    </message>
    <message>
      <source>A sheet for the client to approve</source>
      <translation>供客戶確認的表格</translation>
    </message>
    <message>
      <source>A term, or the kind of name. Click a cell to correct it.</source>
      <translation>術語，或專名的類別。單擊儲存格即可更正。</translation>
    </message>
    <message>
      <source>Abbreviated as {abbreviation}</source>
      <translation>縮寫為 {abbreviation}</translation>
    </message>
    <message>
      <source>Abbreviation</source>
      <translation>縮寫</translation>
    </message>
    <message>
      <source>About TermExtract</source>
      <translation>關於 TermExtract</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>接受</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>已接受</translation>
    </message>
    <message>
      <source>Accepted, rejected or undecided. Click to accept.</source>
      <translation>已接受、已拒絕或待定。按一下即可接受。</translation>
    </message>
    <message>
      <source>Add Corpus</source>
      <translation>新增語料庫</translation>
    </message>
    <message>
      <source>Add Documents</source>
      <translation>加入文件</translation>
    </message>
    <message>
      <source>Add Documents…</source>
      <translation>加入文件…</translation>
    </message>
    <message>
      <source>Add a Term</source>
      <translation>新增術語</translation>
    </message>
    <message>
      <source>Add “{text}” as a term</source>
      <translation>將「{text}」新增為術語</translation>
    </message>
    <message>
      <source>Added “{term}”.</source>
      <translation>已新增「{term}」。</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>加入…</translation>
    </message>
    <message>
      <source>Admit (Ins)</source>
      <translation>允許 (Ins)</translation>
    </message>
    <message>
      <source>Admit “{wording}” (Ins)</source>
      <translation>允許「{wording}」 (Ins)</translation>
    </message>
    <message>
      <source>Admitted</source>
      <translation>允許</translation>
    </message>
    <message>
      <source>Align</source>
      <translation>對齊</translation>
    </message>
    <message>
      <source>Align Documents</source>
      <translation>對齊文件</translation>
    </message>
    <message>
      <source>Align Documents…</source>
      <translation>對齊文件…</translation>
    </message>
    <message>
      <source>Aligning sentences</source>
      <translation>正在對齊句子</translation>
    </message>
    <message>
      <source>Aligning the memory</source>
      <translation>正在對齊記憶庫</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>All accepted terms ({count:,})</source>
      <translation>所有已接受的術語（{count:,}）</translation>
    </message>
    <message>
      <source>All candidates</source>
      <translation>全部候選</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有檔案</translation>
    </message>
    <message>
      <source>All names</source>
      <translation>全部專名</translation>
    </message>
    <message>
      <source>All other languages</source>
      <translation>所有其他語言</translation>
    </message>
    <message>
      <source>All terms</source>
      <translation>全部術語</translation>
    </message>
    <message>
      <source>Also: {terms}</source>
      <translation>其他寫法：{terms}</translation>
    </message>
    <message>
      <source>An estimate of how many in {documents:,} everyday texts hold it.</source>
      <translation>依 {documents:,} 篇日常文章中約有幾篇含有此詞來估算。</translation>
    </message>
    <message>
      <source>Another TermExtract task is indexing this corpus. Try again when it has finished.</source>
      <translation>另一項 TermExtract 工作正在為此語料庫建立索引，請等它完成後再試。</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>Any category</source>
      <translation>任意類別</translation>
    </message>
    <message>
      <source>Any length</source>
      <translation>長度不限</translation>
    </message>
    <message>
      <source>Apply Changes</source>
      <translation>應用更改</translation>
    </message>
    <message>
      <source>Approval</source>
      <translation>確認</translation>
    </message>
    <message>
      <source>As its heading says</source>
      <translation>按欄標題識別</translation>
    </message>
    <message>
      <source>As last time</source>
      <translation>與上次相同</translation>
    </message>
    <message>
      <source>At most {most} rows can be merged at once.</source>
      <translation>一次最多只能合併 {most} 列。</translation>
    </message>
    <message>
      <source>Attach</source>
      <translation>附加</translation>
    </message>
    <message>
      <source>Attach a Document and Its Translation</source>
      <translation>附加文件及其譯文</translation>
    </message>
    <message>
      <source>Attach a Document and Its Translation…</source>
      <translation>附加文件及其譯文…</translation>
    </message>
    <message>
      <source>Attach a List of Known Terms…</source>
      <translation>附加已知術語表…</translation>
    </message>
    <message>
      <source>Attach a Memory or Glossary…</source>
      <translation>附加記憶庫或術語表…</translation>
    </message>
    <message>
      <source>Attach to This Job</source>
      <translation>附加至這項工作</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自動</translation>
    </message>
    <message>
      <source>Back to the Last Term</source>
      <translation>回到上一個術語</translation>
    </message>
    <message>
      <source>Back to the table</source>
      <translation>回到表格</translation>
    </message>
    <message>
      <source>Built-in tables of general language</source>
      <translation>內建的通用語言詞表</translation>
    </message>
    <message>
      <source>By its words and their neighbours, it is probably a whole term.</source>
      <translation>從構詞和前後文來看，它很可能是完整的術語。</translation>
    </message>
    <message>
      <source>By its words and their neighbours, it may be a whole term.</source>
      <translation>從構詞和前後文來看，它可能是完整的術語。</translation>
    </message>
    <message>
      <source>Cached Translation Memories</source>
      <translation>已快取的翻譯記憶庫</translation>
    </message>
    <message>
      <source>Cached Translation Memories…</source>
      <translation>已快取的翻譯記憶庫…</translation>
    </message>
    <message>
      <source>Cached translation memories</source>
      <translation>已快取的翻譯記憶庫</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Carry on where you left off</source>
      <translation>繼續上次的工作</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>類別</translation>
    </message>
    <message>
      <source>Category: {category}</source>
      <translation>類別：{category}</translation>
    </message>
    <message>
      <source>Cell comments added to the notes: {count:,}.</source>
      <translation>已加入備註的儲存格批註：{count:,} 條。</translation>
    </message>
    <message>
      <source>Cells cut to Excel's limit of {limit:,} characters: {count:,}.</source>
      <translation>有 {count:,} 個儲存格超過 Excel 的 {limit:,} 字元上限，已截斷。</translation>
    </message>
    <message>
      <source>Cells not pasted, since they have no row or column here: {count:,}.</source>
      <translation>因沒有對應的列或欄而未貼上的儲存格：{count:,} 個。</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>更改</translation>
    </message>
    <message>
      <source>Changes apply from the next extraction.</source>
      <translation>變更自下次擷取起生效。</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>檢查</translation>
    </message>
    <message>
      <source>Check Thoroughly</source>
      <translation>徹底檢查</translation>
    </message>
    <message>
      <source>Check a Translation</source>
      <translation>檢查譯文</translation>
    </message>
    <message>
      <source>Check a Translation…</source>
      <translation>檢查譯文…</translation>
    </message>
    <message>
      <source>Checking terms</source>
      <translation>正在檢查術語</translation>
    </message>
    <message>
      <source>Chi-square</source>
      <translation>卡方值</translation>
    </message>
    <message>
      <source>Chinese</source>
      <translation>中文</translation>
    </message>
    <message>
      <source>Chinese (Simplified)</source>
      <translation>簡體中文</translation>
    </message>
    <message>
      <source>Chinese (Traditional)</source>
      <translation>繁體中文</translation>
    </message>
    <message>
      <source>Chinese (Traditional, Hong Kong)</source>
      <translation>繁體中文（香港）</translation>
    </message>
    <message>
      <source>Chinese (Traditional, Taiwan)</source>
      <translation>繁體中文（台灣）</translation>
    </message>
    <message>
      <source>Choose Encoding</source>
      <translation>選擇編碼</translation>
    </message>
    <message>
      <source>Choose Encoding…</source>
      <translation>選擇編碼…</translation>
    </message>
    <message>
      <source>Choose Sentence</source>
      <translation>選擇例句</translation>
    </message>
    <message>
      <source>Choose a Column</source>
      <translation>選擇一欄</translation>
    </message>
    <message>
      <source>Choose a Folder of Reference Documents</source>
      <translation>選擇參考文件所在的資料夾</translation>
    </message>
    <message>
      <source>Choose a Folder…</source>
      <translation>選擇資料夾…</translation>
    </message>
    <message>
      <source>Choose a document and its translation, or two folders of them.</source>
      <translation>請選擇一份文件及其譯文，或分別存放兩者的兩個資料夾。</translation>
    </message>
    <message>
      <source>Choose a reference corpus to find the past jobs that are most like this one.</source>
      <translation>選擇參考語料庫後，即可找出與這項工作最相似的舊稿件。</translation>
    </message>
    <message>
      <source>Choose a reference corpus to see how its documents use a term.</source>
      <translation>選擇參考語料庫後，即可查看術語在其中的用法。</translation>
    </message>
    <message>
      <source>Choose an encoding to see the text.</source>
      <translation>選擇一種編碼以檢視文本。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>選擇…</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>清除</translation>
    </message>
    <message>
      <source>Clear Filters</source>
      <translation>清除篩選</translation>
    </message>
    <message>
      <source>Clear the List</source>
      <translation>清除清單</translation>
    </message>
    <message>
      <source>Client</source>
      <translation>客戶</translation>
    </message>
    <message>
      <source>Client: {name}</source>
      <translation>客戶：{name}</translation>
    </message>
    <message>
      <source>Close Project</source>
      <translation>關閉專案</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>第 {number} 欄</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>顯示的欄位</translation>
    </message>
    <message>
      <source>Columns added to the notes: {columns}.</source>
      <translation>已加入備註的欄：{columns}。</translation>
    </message>
    <message>
      <source>Columns can be chosen only for a plain .xlsx, .csv or .tsv file.</source>
      <translation>只有普通的 .xlsx、.csv 或 .tsv 檔案可以選擇欄。</translation>
    </message>
    <message>
      <source>Columns of sheets, such as Source; C</source>
      <translation>要讀取的表格欄，如 原文; C</translation>
    </message>
    <message>
      <source>Comma-separated text</source>
      <translation>逗號分隔文字</translation>
    </message>
    <message>
      <source>Comment</source>
      <translation>意見</translation>
    </message>
    <message>
      <source>Comments that belong to no term were not imported: {comments}.</source>
      <translation>不屬於任何術語的批註未匯入：{comments}。</translation>
    </message>
    <message>
      <source>Compare with</source>
      <translation>對照語料</translation>
    </message>
    <message>
      <source>Comparing documents</source>
      <translation>正在比對文件</translation>
    </message>
    <message>
      <source>Comparing documents…</source>
      <translation>正在比對文件…</translation>
    </message>
    <message>
      <source>Comparing translations</source>
      <translation>正在比較譯文</translation>
    </message>
    <message>
      <source>Comparing with the termbase</source>
      <translation>正在與術語庫比較</translation>
    </message>
    <message>
      <source>Composed</source>
      <translation>組合</translation>
    </message>
    <message>
      <source>Concepts</source>
      <translation>概念</translation>
    </message>
    <message>
      <source>Concepts added: {added:,}. Updated: {updated:,}. Already there: {unchanged:,}.</source>
      <translation>新增概念：{added:,} 個。更新：{updated:,} 個。已存在：{unchanged:,} 個。</translation>
    </message>
    <message>
      <source>Concepts left out because they have no term in {language}: {count:,}.</source>
      <translation>因沒有{language}術語而略去的概念：{count:,} 個。</translation>
    </message>
    <message>
      <source>Concepts shown: {count:,} of {total:,}</source>
      <translation>顯示 {count:,} 個概念，共 {total:,} 個</translation>
    </message>
    <message>
      <source>Concepts: {count:,}</source>
      <translation>概念：{count:,} 個</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>確認無誤</translation>
    </message>
    <message>
      <source>Conflict: “{term}” has “{stored}” in the termbase, and “{imported}” in the import.</source>
      <translation>衝突：「{term}」在術語庫中為「{stored}」，在匯入內容中為「{imported}」。</translation>
    </message>
    <message>
      <source>Conflict: “{term}” is {stored} in the termbase, and {imported} in the import.</source>
      <translation>衝突：「{term}」在術語庫中的狀態為{stored}，在匯入內容中為{imported}。</translation>
    </message>
    <message>
      <source>Conflicts</source>
      <translation>衝突</translation>
    </message>
    <message>
      <source>Conflicts with the termbase: {count:,}</source>
      <translation>與術語庫的衝突：{count:,} 處</translation>
    </message>
    <message>
      <source>Connected. Models: {count:,}</source>
      <translation>已連線。模型：{count:,} 個</translation>
    </message>
    <message>
      <source>Connecting to the model server</source>
      <translation>正在連線模型伺服器</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>繼續</translation>
    </message>
    <message>
      <source>Continue It</source>
      <translation>接著做</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>複製</translation>
    </message>
    <message>
      <source>Correct the Term</source>
      <translation>修正術語</translation>
    </message>
    <message>
      <source>Corrections</source>
      <translation>更正</translation>
    </message>
    <message>
      <source>Cosine of the TF-IDF vectors: 100% is the same words</source>
      <translation>TF-IDF 向量的餘弦相似度：100% 表示用詞完全相同</translation>
    </message>
    <message>
      <source>Count and score the terms of these lists, and look for no others.</source>
      <translation>只統計這些詞表中的術語並評分，不再尋找其他術語。</translation>
    </message>
    <message>
      <source>Counting phrases</source>
      <translation>正在統計詞組</translation>
    </message>
    <message>
      <source>Counting terms in the corpus</source>
      <translation>正在統計語料庫中的術語</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>處理方式</translation>
    </message>
    <message>
      <source>Decisions: {count:,}</source>
      <translation>已處理 {count:,} 筆</translation>
    </message>
    <message>
      <source>DeepL glossary</source>
      <translation>DeepL 詞彙表</translation>
    </message>
    <message>
      <source>Definition</source>
      <translation>定義</translation>
    </message>
    <message>
      <source>Definition:</source>
      <translation>定義：</translation>
    </message>
    <message>
      <source>Definition: {text}</source>
      <translation>定義：{text}</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>刪除</translation>
    </message>
    <message>
      <source>Delete the work on {name}? Your documents are not touched.</source>
      <translation>要刪除在 {name} 上所做的工作嗎？原始文件不受影響。</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>詳細資料</translation>
    </message>
    <message>
      <source>Detect</source>
      <translation>自動偵測</translation>
    </message>
    <message>
      <source>Dictionary</source>
      <translation>詞典</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>放棄</translation>
    </message>
    <message>
      <source>Discard My Edit</source>
      <translation>放棄我的修改</translation>
    </message>
    <message>
      <source>Discard this alignment and its corrections? Your own files are not touched.</source>
      <translation>要放棄此次對齊及其更正嗎？您自己的檔案不受影響。</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>關閉提示</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Document…</source>
      <translation>文件…</translation>
    </message>
    <message>
      <source>Domain</source>
      <translation>領域</translation>
    </message>
    <message>
      <source>Double-click to open {path}</source>
      <translation>按兩下以開啟 {path}</translation>
    </message>
    <message>
      <source>Doubtful, {percent}</source>
      <translation>存疑，{percent}</translation>
    </message>
    <message>
      <source>Draft with a Local Model</source>
      <translation>用本機模型起草</translation>
    </message>
    <message>
      <source>Drafted definition:</source>
      <translation>起草的定義：</translation>
    </message>
    <message>
      <source>Drafting translations</source>
      <translation>正在起草譯文</translation>
    </message>
    <message>
      <source>Drafting with the language model</source>
      <translation>正在用語言模型起草</translation>
    </message>
    <message>
      <source>Drop documents here to find their terms</source>
      <translation>把文件拖曳到這裡，即可擷取術語</translation>
    </message>
    <message>
      <source>Dutch</source>
      <translation>荷蘭語</translation>
    </message>
    <message>
      <source>Each column must be one of: {choices}.</source>
      <translation>每一欄必須是以下之一：{choices}。</translation>
    </message>
    <message>
      <source>Each line is one sentence</source>
      <translation>每行為一個句子</translation>
    </message>
    <message>
      <source>Edit Definition</source>
      <translation>編輯定義</translation>
    </message>
    <message>
      <source>Edit Note</source>
      <translation>編輯備註</translation>
    </message>
    <message>
      <source>Edit Translation</source>
      <translation>編輯譯文</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>編碼</translation>
    </message>
    <message>
      <source>Encoding of text files</source>
      <translation>文本檔案的編碼</translation>
    </message>
    <message>
      <source>English</source>
      <translation>英文</translation>
    </message>
    <message>
      <source>English (United Kingdom)</source>
      <translation>英文（英國）</translation>
    </message>
    <message>
      <source>English (United States)</source>
      <translation>英文（美國）</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>清除</translation>
    </message>
    <message>
      <source>Erase All</source>
      <translation>全部清除</translation>
    </message>
    <message>
      <source>Erase every cached translation memory? Your own files are not touched.</source>
      <translation>清除所有已快取的翻譯記憶庫？您自己的檔案不受影響。</translation>
    </message>
    <message>
      <source>Erase the copy of {names}? Your own files are not touched.</source>
      <translation>要清除 {names} 的副本嗎？您自己的檔案不受影響。</translation>
    </message>
    <message>
      <source>Erased the cached copy of {path}.</source>
      <translation>已清除 {path} 的快取副本。</translation>
    </message>
    <message>
      <source>Every change is saved as you make it.</source>
      <translation>每項變更都會即時儲存。</translation>
    </message>
    <message>
      <source>Every name, also one that occurs once, and nothing else</source>
      <translation>只列出專名，包括僅出現一次的</translation>
    </message>
    <message>
      <source>Everything, with scores</source>
      <translation>全部內容，含分數</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>例句</translation>
    </message>
    <message>
      <source>Excel holds at most {limit:,} rows, and this glossary has {count:,}. Save it as CSV or TBX.</source>
      <translation>Excel 最多容納 {limit:,} 列，而此術語表有 {count:,} 列。請儲存為 CSV 或 TBX。</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel 活頁簿</translation>
    </message>
    <message>
      <source>Export 1 Term…</source>
      <translation>匯出 1 筆術語…</translation>
    </message>
    <message>
      <source>Export Glossary</source>
      <translation>匯出術語表</translation>
    </message>
    <message>
      <source>Export Glossary…</source>
      <translation>匯出術語表…</translation>
    </message>
    <message>
      <source>Export Termbase</source>
      <translation>匯出術語庫</translation>
    </message>
    <message>
      <source>Export This Sentence</source>
      <translation>將此句設為例句</translation>
    </message>
    <message>
      <source>Export {count:,} Terms…</source>
      <translation>匯出 {count:,} 筆術語…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>匯出…</translation>
    </message>
    <message>
      <source>Extract Again</source>
      <translation>重新擷取</translation>
    </message>
    <message>
      <source>Fewest words in a term</source>
      <translation>術語最少詞數</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>欄位</translation>
    </message>
    <message>
      <source>File</source>
      <translation>檔案</translation>
    </message>
    <message>
      <source>Files of uncertain encoding in the corpus {name}: {count:,}.</source>
      <translation>語料庫 {name} 中編碼不確定的檔案：{count:,} 個。</translation>
    </message>
    <message>
      <source>Files skipped in the corpus {name}: {count:,}. The list of corpora has the reasons.</source>
      <translation>語料庫 {name} 中略過了 {count:,} 個檔案，原因請見語料庫清單。</translation>
    </message>
    <message>
      <source>Find Duplicates</source>
      <translation>查詢重複項</translation>
    </message>
    <message>
      <source>Finding names</source>
      <translation>正在查詢專名</translation>
    </message>
    <message>
      <source>Finding terms</source>
      <translation>正在擷取術語</translation>
    </message>
    <message>
      <source>Finding words</source>
      <translation>正在斷詞</translation>
    </message>
    <message>
      <source>Finding your terms</source>
      <translation>正在尋找您的術語</translation>
    </message>
    <message>
      <source>Finish, and go to the next term</source>
      <translation>完成並移至下一筆</translation>
    </message>
    <message>
      <source>Finish, and write a note</source>
      <translation>完成並填寫備註</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>資料夾</translation>
    </message>
    <message>
      <source>Folder: {folder}</source>
      <translation>資料夾：{folder}</translation>
    </message>
    <message>
      <source>Folder…</source>
      <translation>資料夾…</translation>
    </message>
    <message>
      <source>Follow the System</source>
      <translation>跟隨系統</translation>
    </message>
    <message>
      <source>For the selected rows:</source>
      <translation>對所選列：</translation>
    </message>
    <message>
      <source>Forbidden</source>
      <translation>停用</translation>
    </message>
    <message>
      <source>Forbidden wording</source>
      <translation>停用譯法</translation>
    </message>
    <message>
      <source>Forbidden:</source>
      <translation>停用：</translation>
    </message>
    <message>
      <source>Forbidden: {language}</source>
      <translation>停用：{language}</translation>
    </message>
    <message>
      <source>Forbidden: {translations}</source>
      <translation>停用：{translations}</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. It uses Qt under the LGPL, version 3.</source>
      <translation>自由軟體，以 MIT 授權條款釋出。所用的 Qt 採 LGPL 第 3 版授權。</translation>
    </message>
    <message>
      <source>French</source>
      <translation>法語</translation>
    </message>
    <message>
      <source>French (Canada)</source>
      <translation>法語（加拿大）</translation>
    </message>
    <message>
      <source>Frequency</source>
      <translation>次數</translation>
    </message>
    <message>
      <source>From the documents, an attached glossary or you. Double-click a cell to edit it.</source>
      <translation>來自文件、附加的術語表或您的輸入。雙擊儲存格即可編輯。</translation>
    </message>
    <message>
      <source>Full form</source>
      <translation>全稱</translation>
    </message>
    <message>
      <source>General language</source>
      <translation>一般用語</translation>
    </message>
    <message>
      <source>German</source>
      <translation>德語</translation>
    </message>
    <message>
      <source>Give two documents or two folders, not one of each.</source>
      <translation>請提供兩份文件或兩個資料夾，不能各一個。</translation>
    </message>
    <message>
      <source>Glossaries</source>
      <translation>術語表</translation>
    </message>
    <message>
      <source>Glossaries and memories</source>
      <translation>術語表與記憶庫</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>術語表</translation>
    </message>
    <message>
      <source>Greatest share of them</source>
      <translation>這些文件的最高占比</translation>
    </message>
    <message>
      <source>Groups of duplicates: {count:,}. Select rows and choose Merge, or merge each group.</source>
      <translation>重複項：{count:,} 組。請選擇若干列後點「合併」，或逐組合並。</translation>
    </message>
    <message>
      <source>Hardly any of the glossary's translations occur in {name}: the glossary is for another language or job, or the source and target segments do not belong together.</source>
      <translation>{name} 中幾乎沒有出現術語表裡的譯法：術語表可能屬於其他語言或任務，或者原文與譯文句段不對應。</translation>
    </message>
    <message>
      <source>Hide known terms</source>
      <translation>隱藏已知術語</translation>
    </message>
    <message>
      <source>Hide parts of accepted terms</source>
      <translation>隱藏已接受術語的片段</translation>
    </message>
    <message>
      <source>Hide rows that occur only inside a term that you have accepted.</source>
      <translation>隱藏只出現在已接受術語之中的詞。</translation>
    </message>
    <message>
      <source>Hide undecided terms that an attached glossary already has.</source>
      <translation>隱藏附加的術語表中已有的待定術語。</translation>
    </message>
    <message>
      <source>Hide what looks like a fragment or an everyday phrase.</source>
      <translation>隱藏看起來像片段或日常用語的詞。</translation>
    </message>
    <message>
      <source>How likely this is to be a whole term, and not a fragment or an everyday phrase.</source>
      <translation>它是完整術語、而非片段或日常用語的可能性。</translation>
    </message>
    <message>
      <source>How many documents of the reference corpus hold the term.</source>
      <translation>參考語料庫中含有此術語的文件數。</translation>
    </message>
    <message>
      <source>How often the term occurs in the documents, inside longer terms too.</source>
      <translation>術語在文件中出現的次數，包含出現在較長術語中的次數。</translation>
    </message>
    <message>
      <source>IDF</source>
      <translation>IDF</translation>
    </message>
    <message>
      <source>IDF is turned off in the options.</source>
      <translation>已在選項中關閉 IDF。</translation>
    </message>
    <message>
      <source>Ignore (Del)</source>
      <translation>忽略 (Del)</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>匯入</translation>
    </message>
    <message>
      <source>Import an Edited Glossary</source>
      <translation>匯入修改後的術語表</translation>
    </message>
    <message>
      <source>Import an Edited Glossary…</source>
      <translation>匯入修改後的術語表…</translation>
    </message>
    <message>
      <source>Import into the Termbase</source>
      <translation>匯入術語庫</translation>
    </message>
    <message>
      <source>Import {name}</source>
      <translation>匯入 {name}</translation>
    </message>
    <message>
      <source>Imported {name}. Terms changed: {count:,}.</source>
      <translation>已匯入 {name}，變更了 {count:,} 筆術語。</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>匯入…</translation>
    </message>
    <message>
      <source>In an attached glossary</source>
      <translation>在附加的術語表中</translation>
    </message>
    <message>
      <source>In brackets</source>
      <translation>括號加註</translation>
    </message>
    <message>
      <source>In more than {count:,} segments, only a thorough check finds all inconsistent terms.</source>
      <translation>句段超過 {count:,} 個時，只有徹底檢查才能找出全部不一致的術語。</translation>
    </message>
    <message>
      <source>In no attached glossary</source>
      <translation>不在任何附加的術語表中</translation>
    </message>
    <message>
      <source>In the corpus</source>
      <translation>語料庫用例</translation>
    </message>
    <message>
      <source>In the corpus {name}: {notice}</source>
      <translation>語料庫 {name}：{notice}</translation>
    </message>
    <message>
      <source>In the table</source>
      <translation>在表格中</translation>
    </message>
    <message>
      <source>In the termbase</source>
      <translation>術語庫中的譯法</translation>
    </message>
    <message>
      <source>In {other}, but read as {language}, so terms are wrong or missing: {names}. Open these files separately.</source>
      <translation>以下檔案為{other}，卻按{language}讀取，術語會有錯漏：{names}。請單獨開啟這些檔案。</translation>
    </message>
    <message>
      <source>Inconsistent</source>
      <translation>不一致</translation>
    </message>
    <message>
      <source>Indexing the corpus: {done:,} of {total:,} files</source>
      <translation>正在為語料庫建立索引：{done:,} / {total:,} 個檔案</translation>
    </message>
    <message>
      <source>Inverse document frequency: high when the term is rare in the reference corpus.</source>
      <translation>逆向文件頻率：術語在參考語料庫中越少見，數值越高。</translation>
    </message>
    <message>
      <source>Issue</source>
      <translation>問題</translation>
    </message>
    <message>
      <source>Issues</source>
      <translation>問題</translation>
    </message>
    <message>
      <source>Issues: {count:,}</source>
      <translation>問題：{count:,} 處</translation>
    </message>
    <message>
      <source>It is in {count:,} of the {documents:,} documents of “{corpus}”.</source>
      <translation>「{corpus}」共 {documents:,} 份文件，其中 {count:,} 份含有此詞。</translation>
    </message>
    <message>
      <source>It looks like a fragment or an everyday phrase.</source>
      <translation>它看起來像片段或日常用語。</translation>
    </message>
    <message>
      <source>Italian</source>
      <translation>義大利語</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>日語</translation>
    </message>
    <message>
      <source>Judging terms</source>
      <translation>正在判別術語</translation>
    </message>
    <message>
      <source>Just start typing. A translation accepts the term.</source>
      <translation>直接輸入即可。填入譯文即表示接受此術語。</translation>
    </message>
    <message>
      <source>Just type</source>
      <translation>直接輸入</translation>
    </message>
    <message>
      <source>Keep Both</source>
      <translation>兩者都保留</translation>
    </message>
    <message>
      <source>Keep spellings that differ in case apart</source>
      <translation>區分大小寫</translation>
    </message>
    <message>
      <source>Keep the Termbase’s</source>
      <translation>保留術語庫中的</translation>
    </message>
    <message>
      <source>Keyboard Shortcuts</source>
      <translation>鍵盤快速鍵</translation>
    </message>
    <message>
      <source>Keyness</source>
      <translation>關鍵性</translation>
    </message>
    <message>
      <source>Keyness and the document filters need a corpus, so they were not applied.</source>
      <translation>關鍵性與文件數篩選需要語料庫，因此並未套用。</translation>
    </message>
    <message>
      <source>Keyness by chi-square (needs a corpus)</source>
      <translation>關鍵性：卡方值（需要語料庫）</translation>
    </message>
    <message>
      <source>Keyness by chi-square, which favours rare terms more than log-likelihood does.</source>
      <translation>依卡方值計算的關鍵性，比對數概似比更偏重少見的術語。</translation>
    </message>
    <message>
      <source>Keyness by log-likelihood (needs a corpus)</source>
      <translation>關鍵性：對數概似比（需要語料庫）</translation>
    </message>
    <message>
      <source>Known terms</source>
      <translation>已知術語</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>韓語</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>語言</translation>
    </message>
    <message>
      <source>Language model</source>
      <translation>語言模型</translation>
    </message>
    <message>
      <source>Language of the original</source>
      <translation>原文的語言</translation>
    </message>
    <message>
      <source>Language of the translation</source>
      <translation>譯文的語言</translation>
    </message>
    <message>
      <source>Last changed</source>
      <translation>上次修改</translation>
    </message>
    <message>
      <source>Last used</source>
      <translation>上次使用</translation>
    </message>
    <message>
      <source>Learn from your decisions, and reorder the rest. Best after about {count}.</source>
      <translation>依您的取捨，重新排列其餘術語。處理約 {count} 筆後效果最好。</translation>
    </message>
    <message>
      <source>Least corpus documents with the term</source>
      <translation>語料庫中含此術語的最少文件數</translation>
    </message>
    <message>
      <source>Least frequency</source>
      <translation>最少出現次數</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>仍要離開</translation>
    </message>
    <message>
      <source>Leave out</source>
      <translation>不匯入</translation>
    </message>
    <message>
      <source>Length in words</source>
      <translation>詞數</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>淺色</translation>
    </message>
    <message>
      <source>Likely terms</source>
      <translation>可能的術語</translation>
    </message>
    <message>
      <source>Likely terms only</source>
      <translation>只看可能的術語</translation>
    </message>
    <message>
      <source>List all candidates</source>
      <translation>列出全部候選</translation>
    </message>
    <message>
      <source>List of terms</source>
      <translation>術語清單</translation>
    </message>
    <message>
      <source>List the Server's Models</source>
      <translation>列出伺服器上的模型</translation>
    </message>
    <message>
      <source>Local Language Model</source>
      <translation>本機語言模型</translation>
    </message>
    <message>
      <source>Location</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Log-likelihood: how much commoner the term is here than in the corpus. Negative if rarer.</source>
      <translation>對數概似比：術語在這項工作中比在語料庫中常見多少，較少見則為負值。</translation>
    </message>
    <message>
      <source>Longer:</source>
      <translation>較長：</translation>
    </message>
    <message>
      <source>Looking for files</source>
      <translation>正在尋找檔案</translation>
    </message>
    <message>
      <source>Looking for translations…</source>
      <translation>正在尋找譯文…</translation>
    </message>
    <message>
      <source>Make a translation memory from an earlier translation</source>
      <translation>用以往的譯文製作翻譯記憶庫</translation>
    </message>
    <message>
      <source>Manage Corpora…</source>
      <translation>管理語料庫…</translation>
    </message>
    <message>
      <source>Mark as Undecided</source>
      <translation>標示為待定</translation>
    </message>
    <message>
      <source>Matches in the documents: {count:,}</source>
      <translation>文件中的匹配：{count:,} 處</translation>
    </message>
    <message>
      <source>Memories and Corpus…</source>
      <translation>記憶庫和語料庫…</translation>
    </message>
    <message>
      <source>Memories and glossaries</source>
      <translation>記憶庫和術語表</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>記憶庫</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>合併</translation>
    </message>
    <message>
      <source>Merge All</source>
      <translation>全部合併</translation>
    </message>
    <message>
      <source>Merge as Variants</source>
      <translation>合併為同一術語</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>缺失</translation>
    </message>
    <message>
      <source>More filters</source>
      <translation>更多篩選</translation>
    </message>
    <message>
      <source>More filters ({count})</source>
      <translation>更多篩選（{count}）</translation>
    </message>
    <message>
      <source>More languages</source>
      <translation>更多語言</translation>
    </message>
    <message>
      <source>More stop words</source>
      <translation>更多停用詞</translation>
    </message>
    <message>
      <source>Most words in a term</source>
      <translation>術語最多詞數</translation>
    </message>
    <message>
      <source>My Word Lists</source>
      <translation>我的詞表</translation>
    </message>
    <message>
      <source>My Word Lists…</source>
      <translation>我的詞表…</translation>
    </message>
    <message>
      <source>My own choice</source>
      <translation>自定義</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名稱</translation>
    </message>
    <message>
      <source>Name of the corpus:</source>
      <translation>語料庫名稱：</translation>
    </message>
    <message>
      <source>Name the New Client’s Termbase</source>
      <translation>為新客戶的術語庫命名</translation>
    </message>
    <message>
      <source>Names only</source>
      <translation>僅專名</translation>
    </message>
    <message>
      <source>Neither {source} nor {target} is in the language of this job.</source>
      <translation>{source} 和 {target} 都不是此任務的語言。</translation>
    </message>
    <message>
      <source>Never Show Again</source>
      <translation>不再顯示</translation>
    </message>
    <message>
      <source>Never show again</source>
      <translation>不再顯示</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新內容</translation>
    </message>
    <message>
      <source>New Client…</source>
      <translation>新建客戶…</translation>
    </message>
    <message>
      <source>New Concept</source>
      <translation>新建概念</translation>
    </message>
    <message>
      <source>New in this extraction</source>
      <translation>本次新增</translation>
    </message>
    <message>
      <source>Next Doubtful</source>
      <translation>下一處存疑</translation>
    </message>
    <message>
      <source>Next Pane</source>
      <translation>下一個窗格</translation>
    </message>
    <message>
      <source>Next Undecided Term</source>
      <translation>下一個待定術語</translation>
    </message>
    <message>
      <source>No Client</source>
      <translation>無客戶</translation>
    </message>
    <message>
      <source>No counterpart</source>
      <translation>無對應句</translation>
    </message>
    <message>
      <source>No document in the corpus shares a word with this job.</source>
      <translation>語料庫中沒有任何文件與這項工作有相同的詞。</translation>
    </message>
    <message>
      <source>No document in {target} translates one in {source}.</source>
      <translation>{target} 中沒有任何文件是 {source} 中文件的譯文。</translation>
    </message>
    <message>
      <source>No doubtful pair is left.</source>
      <translation>已沒有存疑的句對。</translation>
    </message>
    <message>
      <source>No duplicates were found.</source>
      <translation>未發現重複項。</translation>
    </message>
    <message>
      <source>No issues were found.</source>
      <translation>未發現問題。</translation>
    </message>
    <message>
      <source>No longer found</source>
      <translation>已不再出現</translation>
    </message>
    <message>
      <source>No model server is running on port {port} of this computer.</source>
      <translation>本機的 {port} 埠上沒有正在執行的模型伺服器。</translation>
    </message>
    <message>
      <source>No names</source>
      <translation>不含專名</translation>
    </message>
    <message>
      <source>No new suggestions: {reason}</source>
      <translation>無法更新建議譯文：{reason}</translation>
    </message>
    <message>
      <source>No row matches, but the documents have “{text}”. Press Enter to add it as a term.</source>
      <translation>沒有匹配的列，但文件中有「{text}」。按 Enter 鍵可將其新增為術語。</translation>
    </message>
    <message>
      <source>No suggestion is taken automatically until every attachment can be read.</source>
      <translation>在所有附件都能讀取之前，不會自動採用任何建議。</translation>
    </message>
    <message>
      <source>No term in the table needs a draft. Select several terms to draft them anyway.</source>
      <translation>表中沒有需要起草的術語。如仍要起草，請選擇多個術語。</translation>
    </message>
    <message>
      <source>No term is accepted yet, so there is nothing to send.</source>
      <translation>還沒有已接受的術語，沒有可傳送的內容。</translation>
    </message>
    <message>
      <source>No term matches the filters.</source>
      <translation>沒有符合篩選條件的術語。</translation>
    </message>
    <message>
      <source>No term starts or ends with one of them.</source>
      <translation>術語不會以這些詞開頭或結尾。</translation>
    </message>
    <message>
      <source>No terms were found.</source>
      <translation>找不到術語。</translation>
    </message>
    <message>
      <source>No translation memory is cached.</source>
      <translation>沒有已快取的翻譯記憶庫。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>無</translation>
    </message>
    <message>
      <source>None of the glossary's terms occurs in {name}.</source>
      <translation>術語表中的術語都沒有在 {name} 中出現。</translation>
    </message>
    <message>
      <source>Normalise TF-IDF</source>
      <translation>TF-IDF 正規化</translation>
    </message>
    <message>
      <source>Not found in the documents</source>
      <translation>文件中未出現</translation>
    </message>
    <message>
      <source>Not rejected</source>
      <translation>未拒絕</translation>
    </message>
    <message>
      <source>Not searched, because unreadable: {names}</source>
      <translation>因無法讀取而未檢索：{names}</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>備註</translation>
    </message>
    <message>
      <source>Note:</source>
      <translation>備註：</translation>
    </message>
    <message>
      <source>Note: {text}</source>
      <translation>備註：{text}</translation>
    </message>
    <message>
      <source>Nothing is saved yet. Keep Both leaves the preferred translation, and admits the new one.</source>
      <translation>尚未儲存任何內容。「兩者都保留」會保留首選譯法，並把新譯法設為允許。</translation>
    </message>
    <message>
      <source>Nothing leaves this computer.</source>
      <translation>所有內容都不會離開這台電腦。</translation>
    </message>
    <message>
      <source>Nothing was saved, since no row is left. {reason}</source>
      <translation>沒有可匯出的列，因此並未儲存。{reason}</translation>
    </message>
    <message>
      <source>Nothing was sent: “{text}” is forbidden for {term}. Change the translation, or its status in the termbase.</source>
      <translation>未傳送任何內容：「{text}」是 {term} 的停用譯法。請修改譯文，或在術語庫中更改其狀態。</translation>
    </message>
    <message>
      <source>Notices</source>
      <translation>通知</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>列數</translation>
    </message>
    <message>
      <source>OCR is turned off.</source>
      <translation>OCR 已關閉。</translation>
    </message>
    <message>
      <source>Occurrences</source>
      <translation>出現位置</translation>
    </message>
    <message>
      <source>Occurrences: {count:,}</source>
      <translation>出現 {count:,} 次</translation>
    </message>
    <message>
      <source>Occurrences: {count:,}, in {words:,} words of text.</source>
      <translation>全文共 {words:,} 個詞，此術語出現 {count:,} 次。</translation>
    </message>
    <message>
      <source>Old</source>
      <translation>原內容</translation>
    </message>
    <message>
      <source>OmegaT glossary</source>
      <translation>OmegaT 詞彙表</translation>
    </message>
    <message>
      <source>One on each line</source>
      <translation>每行一個</translation>
    </message>
    <message>
      <source>Only if the file is a source document</source>
      <translation>僅當檔案是原文文件時需要</translation>
    </message>
    <message>
      <source>Only the first {count} sentences are shown.</source>
      <translation>只顯示前 {count} 句。</translation>
    </message>
    <message>
      <source>Only these terms</source>
      <translation>僅限這些術語</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>開啟</translation>
    </message>
    <message>
      <source>Open Documents…</source>
      <translation>開啟文件…</translation>
    </message>
    <message>
      <source>Open Folder…</source>
      <translation>開啟資料夾…</translation>
    </message>
    <message>
      <source>Open Recent</source>
      <translation>最近開啟</translation>
    </message>
    <message>
      <source>Open a Folder of Documents</source>
      <translation>開啟文件所在的資料夾</translation>
    </message>
    <message>
      <source>Open a Termbase</source>
      <translation>開啟術語庫</translation>
    </message>
    <message>
      <source>Open a Termbase…</source>
      <translation>開啟術語庫…</translation>
    </message>
    <message>
      <source>Open the Termbase</source>
      <translation>開啟術語庫</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>開啟…</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>選項</translation>
    </message>
    <message>
      <source>Options…</source>
      <translation>選項…</translation>
    </message>
    <message>
      <source>Or try a sample:</source>
      <translation>或試用範例：</translation>
    </message>
    <message>
      <source>Organization</source>
      <translation>機構名</translation>
    </message>
    <message>
      <source>Original</source>
      <translation>原文</translation>
    </message>
    <message>
      <source>Other language</source>
      <translation>其他語言</translation>
    </message>
    <message>
      <source>Other name</source>
      <translation>其他專名</translation>
    </message>
    <message>
      <source>Pages of {name} that have no readable text, as in a scan, were not read: {pages}. {reason}</source>
      <translation>{name} 中以下頁面沒有可讀文本（如掃描頁），未予讀取：{pages}。{reason}</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>句對</translation>
    </message>
    <message>
      <source>Pairs: {count:,}. Doubtful: {doubtful:,}. Without a counterpart: {unpaired:,}.</source>
      <translation>句對：{count:,} 個。存疑：{doubtful:,} 個。無對應句：{unpaired:,} 個。</translation>
    </message>
    <message>
      <source>Part of speech</source>
      <translation>詞性</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>貼上</translation>
    </message>
    <message>
      <source>Paste Text</source>
      <translation>貼上文字</translation>
    </message>
    <message>
      <source>Paste Text as a Document</source>
      <translation>將文字貼上為文件</translation>
    </message>
    <message>
      <source>Pasted text {number}</source>
      <translation>貼上的文字 {number}</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>人名</translation>
    </message>
    <message>
      <source>Phrase TMS term base</source>
      <translation>Phrase TMS 術語庫</translation>
    </message>
    <message>
      <source>Point the corpus at the place that its folder has moved to</source>
      <translation>資料夾移動後，為語料庫指定新位置</translation>
    </message>
    <message>
      <source>Portuguese</source>
      <translation>葡萄牙語</translation>
    </message>
    <message>
      <source>Portuguese (Brazil)</source>
      <translation>葡萄牙語（巴西）</translation>
    </message>
    <message>
      <source>Portuguese (Portugal)</source>
      <translation>葡萄牙語（葡萄牙）</translation>
    </message>
    <message>
      <source>Prefer the New One</source>
      <translation>以新譯法為首選</translation>
    </message>
    <message>
      <source>Preferred</source>
      <translation>首選</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>預覽</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>上一處</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>進度</translation>
    </message>
    <message>
      <source>Project</source>
      <translation>專案</translation>
    </message>
    <message>
      <source>Put a cursor inside the text, where the second pair starts.</source>
      <translation>請把游標放在文本中第二個句對開始的位置。</translation>
    </message>
    <message>
      <source>Put each confident suggestion in the Translation column</source>
      <translation>將有把握的建議直接填入譯文欄</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>結束</translation>
    </message>
    <message>
      <source>Rank by</source>
      <translation>排名依據</translation>
    </message>
    <message>
      <source>Ranking</source>
      <translation>預設排名</translation>
    </message>
    <message>
      <source>Ranking terms</source>
      <translation>正在為術語排名</translation>
    </message>
    <message>
      <source>Re&amp;move…</source>
      <translation>移除(&amp;M)…</translation>
    </message>
    <message>
      <source>Re&amp;name…</source>
      <translation>重新命名(&amp;N)…</translation>
    </message>
    <message>
      <source>Re-rank</source>
      <translation>重排</translation>
    </message>
    <message>
      <source>Re-rank the Rest</source>
      <translation>重排其餘術語</translation>
    </message>
    <message>
      <source>Read as {language}: {names}.</source>
      <translation>按{language}讀取：{names}。</translation>
    </message>
    <message>
      <source>Read scans and pictures by OCR</source>
      <translation>用 OCR 識別掃描件和圖片</translation>
    </message>
    <message>
      <source>Read what was added or changed, and drop what is gone</source>
      <translation>讀取新增與修改的檔案，移除已刪除的檔案</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>讀取</translation>
    </message>
    <message>
      <source>Reading {name}</source>
      <translation>正在讀取 {name}</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Recent files</source>
      <translation>最近的檔案</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Redo {action}</source>
      <translation>重做「{action}」</translation>
    </message>
    <message>
      <source>Redone: {action}</source>
      <translation>已重做：{action}</translation>
    </message>
    <message>
      <source>Ref. docs</source>
      <translation>參考文件數</translation>
    </message>
    <message>
      <source>Reference Corpora</source>
      <translation>參考語料庫</translation>
    </message>
    <message>
      <source>Reference Corpora…</source>
      <translation>參考語料庫…</translation>
    </message>
    <message>
      <source>Reference corpora</source>
      <translation>參考語料庫</translation>
    </message>
    <message>
      <source>Reference corpus</source>
      <translation>參考語料庫</translation>
    </message>
    <message>
      <source>Refreshed</source>
      <translation>更新時間</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>拒絕</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>已拒絕</translation>
    </message>
    <message>
      <source>Rejected here, and hidden in later jobs. Edit the list in Tools → My Word Lists.</source>
      <translation>已拒絕，日後的工作中也不再顯示。可在「工具 → 我的詞表」中修改。</translation>
    </message>
    <message>
      <source>Related terms</source>
      <translation>相關術語</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove from the List…</source>
      <translation>從清單中移除…</translation>
    </message>
    <message>
      <source>Remove the Term</source>
      <translation>移除此術語</translation>
    </message>
    <message>
      <source>Remove the corpus {name}? TermExtract's copy of its text is erased. Your files are not touched.</source>
      <translation>要移除語料庫 {name} 嗎？TermExtract 儲存的文字副本將會清除，您的檔案不受影響。</translation>
    </message>
    <message>
      <source>Remove {name} from the list of clients? No file is deleted.</source>
      <translation>要把 {name} 從客戶清單中移除嗎？不會刪除任何檔案。</translation>
    </message>
    <message>
      <source>Rename Corpus</source>
      <translation>重新命名語料庫</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>取代</translation>
    </message>
    <message>
      <source>Replace the current term with it</source>
      <translation>用它取代目前的術語</translation>
    </message>
    <message>
      <source>Restore (Del)</source>
      <translation>恢復 (Del)</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>列數</translation>
    </message>
    <message>
      <source>Rows left out because DeepL needs a translation: {count:,}.</source>
      <translation>DeepL 要求每筆都有譯文，已略過 {count:,} 列。</translation>
    </message>
    <message>
      <source>Rows left out because DeepL takes at most 1,024 bytes a side: {count:,}.</source>
      <translation>DeepL 限制原文與譯文各不得超過 1,024 位元組，已略過 {count:,} 列。</translation>
    </message>
    <message>
      <source>Rows left out because DeepL takes each term once: {count:,}.</source>
      <translation>DeepL 不允許術語重複，已略過 {count:,} 列。</translation>
    </message>
    <message>
      <source>Rows left out because Trados would split the term at its |: {count:,}.</source>
      <translation>Trados 會在 | 處拆開術語，已略過 {count:,} 列。</translation>
    </message>
    <message>
      <source>Russian</source>
      <translation>俄語</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>儲存</translation>
    </message>
    <message>
      <source>Save As…</source>
      <translation>另存新檔…</translation>
    </message>
    <message>
      <source>Save My Edit</source>
      <translation>儲存我的修改</translation>
    </message>
    <message>
      <source>Save Project</source>
      <translation>儲存專案</translation>
    </message>
    <message>
      <source>Save Project As…</source>
      <translation>另存專案…</translation>
    </message>
    <message>
      <source>Save Report</source>
      <translation>儲存報告</translation>
    </message>
    <message>
      <source>Save Report…</source>
      <translation>儲存報告…</translation>
    </message>
    <message>
      <source>Save as Excel…</source>
      <translation>另存為 Excel…</translation>
    </message>
    <message>
      <source>Save as TMX…</source>
      <translation>另存為 TMX…</translation>
    </message>
    <message>
      <source>Save the Alignment</source>
      <translation>儲存對齊結果</translation>
    </message>
    <message>
      <source>Saved {name}.</source>
      <translation>已儲存 {name}。</translation>
    </message>
    <message>
      <source>Saving the corpus</source>
      <translation>正在儲存語料庫</translation>
    </message>
    <message>
      <source>Saving the termbase</source>
      <translation>正在儲存術語庫</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>分數</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>分數</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>評分</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜尋</translation>
    </message>
    <message>
      <source>Search terms</source>
      <translation>搜尋術語</translation>
    </message>
    <message>
      <source>Searching the corpus</source>
      <translation>正在搜尋語料庫</translation>
    </message>
    <message>
      <source>Searching the corpus…</source>
      <translation>正在搜尋語料庫…</translation>
    </message>
    <message>
      <source>Segment</source>
      <translation>句段</translation>
    </message>
    <message>
      <source>Segments: {segments:,}. Issues: {issues:,}. Ignored: {ignored:,}.</source>
      <translation>句段：{segments:,} 個。問題：{issues:,} 處。已忽略：{ignored:,} 處。</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>全選</translation>
    </message>
    <message>
      <source>Select a term to see how the corpus uses it.</source>
      <translation>選取一個術語，查看它在語料庫中的用法。</translation>
    </message>
    <message>
      <source>Select a term to see how your memories and glossaries translate it.</source>
      <translation>選取一個術語，查看它在您的記憶庫與術語表中的譯法。</translation>
    </message>
    <message>
      <source>Select the words that translate “{term}”.</source>
      <translation>請選中「{term}」對應的譯文。</translation>
    </message>
    <message>
      <source>Select words in a sentence to add them as a term.</source>
      <translation>在句子中選取文字，即可新增為術語。</translation>
    </message>
    <message>
      <source>Send Accepted Terms to the Termbase</source>
      <translation>將已接受的術語傳送到術語庫</translation>
    </message>
    <message>
      <source>Sending the accepted terms…</source>
      <translation>正在傳送已接受的術語…</translation>
    </message>
    <message>
      <source>Sent to {name}.</source>
      <translation>已傳送到 {name}。</translation>
    </message>
    <message>
      <source>Sentence Down</source>
      <translation>句子下移</translation>
    </message>
    <message>
      <source>Sentence Up</source>
      <translation>句子上移</translation>
    </message>
    <message>
      <source>Sentence pairs</source>
      <translation>句對</translation>
    </message>
    <message>
      <source>Sentences behind the suggestion</source>
      <translation>建議所依據的句子</translation>
    </message>
    <message>
      <source>Sentences in the corpus</source>
      <translation>語料庫中的句子</translation>
    </message>
    <message>
      <source>Sentences without a counterpart, left out of the TMX: {count:,}.</source>
      <translation>因無對應句而未寫入 TMX 的句子：{count:,} 個。</translation>
    </message>
    <message>
      <source>Set Up a Local Model…</source>
      <translation>設定本機模型…</translation>
    </message>
    <message>
      <source>Several cached translation memories are called {name}: give the whole path.</source>
      <translation>有多個已快取的翻譯記憶庫名為 {name}：請提供完整路徑。</translation>
    </message>
    <message>
      <source>Sheet “{sheet}” of {name} was skipped, since it has one column and no header.</source>
      <translation>已跳過 {name} 的工作表「{sheet}」，因為它只有一欄且沒有表頭。</translation>
    </message>
    <message>
      <source>Sheet “{sheet}” of {name} was skipped, since it is hidden.</source>
      <translation>已跳過 {name} 的工作表「{sheet}」，因為它是隱藏的。</translation>
    </message>
    <message>
      <source>Sheet “{sheet}” of {name} was skipped. {cause}</source>
      <translation>已跳過 {name} 的工作表「{sheet}」。{cause}</translation>
    </message>
    <message>
      <source>Short for {full_form}</source>
      <translation>全稱為 {full_form}</translation>
    </message>
    <message>
      <source>Shorter:</source>
      <translation>較短：</translation>
    </message>
    <message>
      <source>Show All Concepts</source>
      <translation>顯示全部概念</translation>
    </message>
    <message>
      <source>Show Folder</source>
      <translation>開啟所在資料夾</translation>
    </message>
    <message>
      <source>Show all {count:,}</source>
      <translation>查看全部 {count:,} 則</translation>
    </message>
    <message>
      <source>Show ignored</source>
      <translation>顯示已忽略的</translation>
    </message>
    <message>
      <source>Show or hide the columns Score, TF, IDF and TF-IDF.</source>
      <translation>顯示或隱藏分數、TF、IDF 和 TF-IDF 各欄。</translation>
    </message>
    <message>
      <source>Similar documents</source>
      <translation>相似文件</translation>
    </message>
    <message>
      <source>Similarity</source>
      <translation>相似度</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>已略過</translation>
    </message>
    <message>
      <source>Skipped file</source>
      <translation>略過的檔案</translation>
    </message>
    <message>
      <source>Skipped files</source>
      <translation>略過的檔案</translation>
    </message>
    <message>
      <source>Skipped: {reason}</source>
      <translation>已略過：{reason}</translation>
    </message>
    <message>
      <source>Some text of {name} was not read (pages: {pages}). It is illegible, or in a script that OCR cannot read, such as Korean, Cyrillic, Greek, Arabic, Hebrew or Thai.</source>
      <translation>{name} 中有部分文字未能讀取（頁碼：{pages}）。這些文字模糊不清，或屬於 OCR 無法識別的文字，如韓文、西里爾文、希臘文、阿拉伯文、希伯來文或泰文。</translation>
    </message>
    <message>
      <source>Sort By</source>
      <translation>排序依據</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>原文</translation>
    </message>
    <message>
      <source>Source language</source>
      <translation>來源語言</translation>
    </message>
    <message>
      <source>Spanish</source>
      <translation>西班牙語</translation>
    </message>
    <message>
      <source>Spanish (Mexico)</source>
      <translation>西班牙語（墨西哥）</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>拆分</translation>
    </message>
    <message>
      <source>Split Variants</source>
      <translation>拆分已合併的術語</translation>
    </message>
    <message>
      <source>Split the Pair</source>
      <translation>拆分句對</translation>
    </message>
    <message>
      <source>Split…</source>
      <translation>拆分…</translation>
    </message>
    <message>
      <source>Starting…</source>
      <translation>正在準備…</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>狀態</translation>
    </message>
    <message>
      <source>Status: {status}</source>
      <translation>狀態：{status}</translation>
    </message>
    <message>
      <source>Still to translate</source>
      <translation>尚待翻譯</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop indexing? What has been read is kept, and a refresh goes on from there.</source>
      <translation>要停止建立索引嗎？已讀取的內容會保留，重新整理時將從中斷處繼續。</translation>
    </message>
    <message>
      <source>Stop words</source>
      <translation>停用詞</translation>
    </message>
    <message>
      <source>Suggest from documents and their translations</source>
      <translation>從文件及其譯文中獲取建議</translation>
    </message>
    <message>
      <source>Suggest translations from</source>
      <translation>建議譯文的來源</translation>
    </message>
    <message>
      <source>Suggested translations</source>
      <translation>建議的譯文</translation>
    </message>
    <message>
      <source>Suggesting translations</source>
      <translation>正在產生建議譯文</translation>
    </message>
    <message>
      <source>Suggestions</source>
      <translation>建議譯文</translation>
    </message>
    <message>
      <source>Suggestions are still being collected. Try again when they have arrived.</source>
      <translation>仍在收集建議，請稍後再試。</translation>
    </message>
    <message>
      <source>Synonyms: {language}</source>
      <translation>同義詞：{language}</translation>
    </message>
    <message>
      <source>TBX term base</source>
      <translation>TBX 術語庫</translation>
    </message>
    <message>
      <source>TF</source>
      <translation>TF</translation>
    </message>
    <message>
      <source>TF × IDF × termhood: frequent here, rare elsewhere, and term-like.</source>
      <translation>TF × IDF × 術語度：本文常見、別處少見、形似術語的詞分數高。</translation>
    </message>
    <message>
      <source>TF × IDF, divided by the length of the whole list’s vector, × termhood.</source>
      <translation>TF × IDF，除以整份清單的向量長度，再乘以術語度。</translation>
    </message>
    <message>
      <source>TF × IDF: high when a term is common here and rare elsewhere.</source>
      <translation>TF × IDF：術語在本文中常見而在別處少見時，數值較高。</translation>
    </message>
    <message>
      <source>TF-IDF</source>
      <translation>TF-IDF</translation>
    </message>
    <message>
      <source>Tab-separated text</source>
      <translation>定位字元分隔文字</translation>
    </message>
    <message>
      <source>Take</source>
      <translation>採用</translation>
    </message>
    <message>
      <source>Take Suggestion {number}</source>
      <translation>採用第 {number} 個建議</translation>
    </message>
    <message>
      <source>Take Suggestions</source>
      <translation>採用建議</translation>
    </message>
    <message>
      <source>Take the Drafted Definition</source>
      <translation>採用起草的定義</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>譯文</translation>
    </message>
    <message>
      <source>Target language</source>
      <translation>目標語言</translation>
    </message>
    <message>
      <source>Te&amp;rm</source>
      <translation>術語(&amp;R)</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>術語</translation>
    </message>
    <message>
      <source>Term extraction and glossary building for translators. It never uses the internet.</source>
      <translation>面向譯者的術語提取與術語表製作工具，從不連線網際網路。</translation>
    </message>
    <message>
      <source>Term frequency: the weight of how often the term occurs here.</source>
      <translation>詞頻權重：由術語在這項工作中的出現次數算出。</translation>
    </message>
    <message>
      <source>Term:</source>
      <translation>術語：</translation>
    </message>
    <message>
      <source>TermExtract keeps an aligned copy of each memory or glossary that you attach, so that the next job starts at once. A copy is used only for jobs that its file is attached to.</source>
      <translation>對於您附加過的每個記憶庫或術語表，TermExtract 都會保留一份對齊後的副本，下次即可直接使用。副本只會用於附加了該檔案的工作。</translation>
    </message>
    <message>
      <source>TermExtract project</source>
      <translation>TermExtract 專案</translation>
    </message>
    <message>
      <source>TermExtract ran into a bug. The changes that you made before it are saved.</source>
      <translation>TermExtract 發生程式錯誤。先前所做的變更都已儲存。</translation>
    </message>
    <message>
      <source>Termbase</source>
      <translation>術語庫</translation>
    </message>
    <message>
      <source>Termbases</source>
      <translation>術語庫</translation>
    </message>
    <message>
      <source>Termhood</source>
      <translation>術語度</translation>
    </message>
    <message>
      <source>Termhood × TF-IDF. The best candidates score highest.</source>
      <translation>術語度 × TF-IDF。越好的候選詞分數越高。</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>術語</translation>
    </message>
    <message>
      <source>Terms and translations</source>
      <translation>術語和譯文</translation>
    </message>
    <message>
      <source>Terms that {name} changes: {count:,}</source>
      <translation>{name} 更改的術語：{count:,} 個</translation>
    </message>
    <message>
      <source>Terms, in the table’s order</source>
      <translation>匯出範圍（依表格目前的順序）</translation>
    </message>
    <message>
      <source>Text in {other} was read as {language}, so its terms are wrong or missing.</source>
      <translation>{other}文本被按{language}讀取，其術語會有錯漏。</translation>
    </message>
    <message>
      <source>The attached files have no permitted translation of this term.</source>
      <translation>附加的檔案中沒有此術語的可用譯法。</translation>
    </message>
    <message>
      <source>The attached files have no translation of this term.</source>
      <translation>附加的檔案中沒有此術語的譯文。</translation>
    </message>
    <message>
      <source>The background process stopped, perhaps for lack of memory. Nothing was lost: try again.</source>
      <translation>背景處理程序已停止，可能是記憶體不足。資料並未遺失，請再試一次。</translation>
    </message>
    <message>
      <source>The best candidates</source>
      <translation>最佳候選</translation>
    </message>
    <message>
      <source>The client is now {name}.</source>
      <translation>當前客戶為 {name}。</translation>
    </message>
    <message>
      <source>The clipboard holds no text. Copy some, then paste again.</source>
      <translation>剪貼簿中沒有文字。請先複製，再貼上。</translation>
    </message>
    <message>
      <source>The corpus does not use “{term}”.</source>
      <translation>語料庫中沒有出現「{term}」。</translation>
    </message>
    <message>
      <source>The corpus {name} has been removed.</source>
      <translation>語料庫 {name} 已移除。</translation>
    </message>
    <message>
      <source>The corpus {name} is empty: it holds no text that can be read.</source>
      <translation>語料庫 {name} 是空的，其中沒有可讀取的文字。</translation>
    </message>
    <message>
      <source>The corpus {name} is in another language than this job, so it says little about its terms.</source>
      <translation>語料庫 {name} 與這項工作的語言不同，參考價值不高。</translation>
    </message>
    <message>
      <source>The corpus {name} is not fully indexed yet. Refresh it to go on.</source>
      <translation>語料庫 {name} 的索引尚未建完，請重新整理以繼續。</translation>
    </message>
    <message>
      <source>The corpus {name} is too small to say much (documents: {documents:,}, words: {words:,}).</source>
      <translation>語料庫 {name} 太小，參考價值有限（{documents:,} 份文件，{words:,} 個詞）。</translation>
    </message>
    <message>
      <source>The details are in {path}. That log holds none of your text, and is sent nowhere.</source>
      <translation>詳細資料請見 {path}。此記錄檔不含您的任何文字，也不會傳送到任何地方。</translation>
    </message>
    <message>
      <source>The dictionary for {language} is not installed. Run pip install ".[{extra}]" in TermExtract’s folder.</source>
      <translation>尚未安裝{language}詞典。請在 TermExtract 的資料夾中執行 pip install ".[{extra}]"。</translation>
    </message>
    <message>
      <source>The encoding of {name} is uncertain: it was read as {encoding}. If its text is garbled, choose another (--encoding).</source>
      <translation>{name} 的編碼不確定，已按 {encoding} 讀取。如有亂碼，請選擇其他編碼（--encoding）。</translation>
    </message>
    <message>
      <source>The evidence is thin: read the sentences before you take it.</source>
      <translation>依據不足，採用前請先看看例句。</translation>
    </message>
    <message>
      <source>The file’s first rows</source>
      <translation>檔案的前幾列</translation>
    </message>
    <message>
      <source>The first row is a header</source>
      <translation>第一列是表頭</translation>
    </message>
    <message>
      <source>The first {count:,} matches in the documents</source>
      <translation>文件中的前 {count:,} 處匹配</translation>
    </message>
    <message>
      <source>The folder of the corpus {name} cannot be reached: {folder}.</source>
      <translation>無法存取語料庫 {name} 的資料夾：{folder}。</translation>
    </message>
    <message>
      <source>The glossary is still being written. Leave without it?</source>
      <translation>術語表尚未寫完。要放棄匯出並離開嗎？</translation>
    </message>
    <message>
      <source>The highlighted text becomes the first pair. Up and Down move the cursor by a sentence, Left and Right by a character, and Tab changes sides.</source>
      <translation>高亮的文本將成為第一個句對。上下鍵按句移動游標，左右鍵按字移動，Tab 鍵切換原文和譯文。</translation>
    </message>
    <message>
      <source>The imported wording now comes first.</source>
      <translation>匯入的譯法現已排在首位。</translation>
    </message>
    <message>
      <source>The index of the corpus {name} is damaged. Refresh the corpus to build it again.</source>
      <translation>語料庫 {name} 的索引已損毀，請重新整理語料庫以重建索引。</translation>
    </message>
    <message>
      <source>The language model drafted {count:,} of {total:,} terms.</source>
      <translation>語言模型已起草 {count:,} 個術語，共 {total:,} 個。</translation>
    </message>
    <message>
      <source>The language model's replies are not in the requested format.</source>
      <translation>語言模型的回覆不符合要求的格式。</translation>
    </message>
    <message>
      <source>The languages of the translation are not recognized. Choose them, and check again.</source>
      <translation>無法識別譯文件案的語言。請選擇語言後重新檢查。</translation>
    </message>
    <message>
      <source>The model server answered with HTTP status {status}.</source>
      <translation>模型伺服器返回了 HTTP 狀態 {status}。</translation>
    </message>
    <message>
      <source>The model server closed the connection, or does not speak HTTP.</source>
      <translation>模型伺服器關閉了連線，或不支援 HTTP。</translation>
    </message>
    <message>
      <source>The model server did not answer within {seconds:g} seconds.</source>
      <translation>模型伺服器在 {seconds:g} 秒內沒有響應。</translation>
    </message>
    <message>
      <source>The model server lists no models.</source>
      <translation>模型伺服器上沒有任何模型。</translation>
    </message>
    <message>
      <source>The report is saved.</source>
      <translation>報告已儲存。</translation>
    </message>
    <message>
      <source>The rows shown, except the rejected ones ({count:,})</source>
      <translation>目前顯示的列，不含已拒絕的（{count:,}）</translation>
    </message>
    <message>
      <source>The selected rows ({count:,})</source>
      <translation>選取的列（{count:,}）</translation>
    </message>
    <message>
      <source>The sentence that is exported. Sorts in document order.</source>
      <translation>隨術語匯出的句子。依在文件中的先後排序。</translation>
    </message>
    <message>
      <source>The sheet {sheet} of {name} was not read, since it lacks the chosen columns.</source>
      <translation>{name} 的工作表 {sheet} 沒有所選的欄，未予讀取。</translation>
    </message>
    <message>
      <source>The sides of {name} are swapped, so its second column was read as the source.</source>
      <translation>{name} 的原文與譯文位置顛倒，因此已將第二欄作為原文讀取。</translation>
    </message>
    <message>
      <source>The sides of {name} are swapped: its source should be {expected}, but is {actual}.</source>
      <translation>{name} 的原文和譯文顛倒了：原文應為{expected}，實際為{actual}。</translation>
    </message>
    <message>
      <source>The source language. Choose another to find the terms again.</source>
      <translation>來源語言。選擇其他語言即可重新提取術語。</translation>
    </message>
    <message>
      <source>The term as the documents most often spell it.</source>
      <translation>術語在文件中最常見的寫法。</translation>
    </message>
    <message>
      <source>The termbase’s wording stays first, and the imported one was added after it. Statuses were kept.</source>
      <translation>術語庫中的譯法仍排在首位，匯入的譯法加在其後。狀態保持不變。</translation>
    </message>
    <message>
      <source>The termbase’s wording was kept, and the imported one left out.</source>
      <translation>已保留術語庫中的譯法，未採用匯入的譯法。</translation>
    </message>
    <message>
      <source>The terms of these glossaries are marked in the list, and a filter hides them.</source>
      <translation>這些術語表中的術語會在清單中標示，也可以用篩選隱藏。</translation>
    </message>
    <message>
      <source>The undecided terms are now ordered by what you accepted and rejected.</source>
      <translation>已依您的取捨重新排列待定術語。</translation>
    </message>
    <message>
      <source>The window cannot open, since a library is missing: {cause}</source>
      <translation>缺少程式庫，無法開啟視窗：{cause}</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>佈景主題</translation>
    </message>
    <message>
      <source>There is already a corpus named {name}.</source>
      <translation>已有名為 {name} 的語料庫。</translation>
    </message>
    <message>
      <source>There is no corpus named {name}.</source>
      <translation>沒有名為 {name} 的語料庫。</translation>
    </message>
    <message>
      <source>There is no corpus yet. Add a folder: its subfolders are read too.</source>
      <translation>還沒有語料庫。請新增一個資料夾，其子資料夾也會一併讀取。</translation>
    </message>
    <message>
      <source>There is no corpus yet. Make one with: termextract corpus add NAME FOLDER</source>
      <translation>還沒有語料庫。可用此指令建立：termextract corpus add NAME FOLDER</translation>
    </message>
    <message>
      <source>There is no document to read.</source>
      <translation>沒有可讀取的文件。</translation>
    </message>
    <message>
      <source>There is no neighboring pair in the same document.</source>
      <translation>同一文件中沒有相鄰的句對。</translation>
    </message>
    <message>
      <source>There is no program to open {path} with.</source>
      <translation>沒有可以開啟 {path} 的程式。</translation>
    </message>
    <message>
      <source>There is no screen for the window, so the sample's terms are printed instead.</source>
      <translation>沒有可顯示視窗的螢幕，改為輸出範例中的術語。</translation>
    </message>
    <message>
      <source>There is no screen for the window, so the terms are printed instead.</source>
      <translation>沒有可顯示視窗的螢幕，改為直接輸出術語。</translation>
    </message>
    <message>
      <source>There is not enough memory. Close other programs and try again.</source>
      <translation>記憶體不足。請關閉其他程式後再試一次。</translation>
    </message>
    <message>
      <source>These exact terms are hidden, but not longer ones.</source>
      <translation>只隱藏這些詞本身，不影響包含它們的較長術語。</translation>
    </message>
    <message>
      <source>These statuses are unknown, so their terms keep the status they had: {statuses}.</source>
      <translation>無法識別以下狀態，相應術語保持原有狀態：{statuses}。</translation>
    </message>
    <message>
      <source>They are attached, with the termbase, to every job for this client.</source>
      <translation>它們會與術語庫一起附加到此客戶的每個任務。</translation>
    </message>
    <message>
      <source>They make one list. Decisions are kept when documents come and go.</source>
      <translation>這些文件會合成一份術語清單。增刪文件不會影響已做的取捨。</translation>
    </message>
    <message>
      <source>This alignment is open in another window.</source>
      <translation>此對齊結果已在另一個視窗中開啟。</translation>
    </message>
    <message>
      <source>This glossary is over DeepL's limit of 10 MB. Export fewer rows.</source>
      <translation>此術語表超過 DeepL 的 10 MB 上限，請減少匯出的列數。</translation>
    </message>
    <message>
      <source>This job has no text file, so there is no encoding to choose.</source>
      <translation>此任務沒有文本檔案，無需選擇編碼。</translation>
    </message>
    <message>
      <source>This job’s accepted terms</source>
      <translation>本任務中已接受的術語</translation>
    </message>
    <message>
      <source>This language has no tables of its own, so its terms were found in generic mode. Inflected forms are separate rows, and the list is less accurate.</source>
      <translation>此語言沒有專用詞表，術語是以通用模式提取的。不同的屈折形式各佔一列，清單的準確度也較低。</translation>
    </message>
    <message>
      <source>This language is not supported: it is written without spaces between words.</source>
      <translation>不支援此語言：它的詞與詞之間沒有空格。</translation>
    </message>
    <message>
      <source>This layout takes one language pair, so {languages} was left out.</source>
      <translation>此格式只支援一個語言對，因此略去了{languages}。</translation>
    </message>
    <message>
      <source>This sheet has a text and its translation side by side. Find the terms of which column?</source>
      <translation>此表格同時包含原文和譯文。要提取哪一欄的術語？</translation>
    </message>
    <message>
      <source>This side of the pair has no sentence to move.</source>
      <translation>句對的這一側沒有可移動的句子。</translation>
    </message>
    <message>
      <source>This termbase is empty. Import a glossary or a project, or add a concept.</source>
      <translation>此術語庫是空的。請匯入術語表或專案，或新增概念。</translation>
    </message>
    <message>
      <source>Times translated this way: {count:,}</source>
      <translation>此譯法出現 {count:,} 次</translation>
    </message>
    <message>
      <source>To import translations, choose two languages.</source>
      <translation>要匯入譯文，請選擇兩種語言。</translation>
    </message>
    <message>
      <source>To read scans, install OCR on Python 3.14: pip install ".[ocr]" in TermExtract’s folder.</source>
      <translation>要讀取掃描件，請在 Python 3.14 上安裝 OCR：在 TermExtract 的資料夾中執行 pip install ".[ocr]"。</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>工具列</translation>
    </message>
    <message>
      <source>Trados termbase</source>
      <translation>Trados 術語庫</translation>
    </message>
    <message>
      <source>Translate and accept</source>
      <translation>填入譯文並接受</translation>
    </message>
    <message>
      <source>Translation</source>
      <translation>譯文</translation>
    </message>
    <message>
      <source>Translation memories, bilingual glossaries and earlier projects. They serve this job only.</source>
      <translation>翻譯記憶庫、雙語術語表與過去的專案，僅用於這項工作。</translation>
    </message>
    <message>
      <source>Translation memory</source>
      <translation>翻譯記憶庫</translation>
    </message>
    <message>
      <source>Translations are suggested from your own memories, glossaries and earlier projects.</source>
      <translation>建議譯文來自您自己的記憶庫、術語表與過去的專案。</translation>
    </message>
    <message>
      <source>Transliteration</source>
      <translation>音譯</translation>
    </message>
    <message>
      <source>Type a translation</source>
      <translation>輸入譯文</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>待定</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>復原</translation>
    </message>
    <message>
      <source>Undo {action}</source>
      <translation>復原「{action}」</translation>
    </message>
    <message>
      <source>Undone: {action}</source>
      <translation>已復原：{action}</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>未完成</translation>
    </message>
    <message>
      <source>Unfinished alignments</source>
      <translation>未完成的對齊</translation>
    </message>
    <message>
      <source>Unnamed Projects…</source>
      <translation>未命名的專案…</translation>
    </message>
    <message>
      <source>Unnamed projects</source>
      <translation>未命名的專案</translation>
    </message>
    <message>
      <source>Unnamed projects stay on this computer, with their text, until you delete them.</source>
      <translation>未命名的專案連同其內文會保留在這台電腦上，直到您刪除為止。</translation>
    </message>
    <message>
      <source>Untick a term to keep it as it is. Its comment is still added to its note.</source>
      <translation>取消勾選即可讓術語保持原樣，其意見仍會加入備註。</translation>
    </message>
    <message>
      <source>Untranslated segments, not checked: {count:,}.</source>
      <translation>未翻譯因而未檢查的句段：{count:,} 個。</translation>
    </message>
    <message>
      <source>Updating the corpus for this version</source>
      <translation>正在更新語料庫以配合此版本</translation>
    </message>
    <message>
      <source>Use as a Memory for This Job…</source>
      <translation>用作此任務的記憶庫…</translation>
    </message>
    <message>
      <source>Use for This Job</source>
      <translation>用於此任務</translation>
    </message>
    <message>
      <source>Variants</source>
      <translation>變體</translation>
    </message>
    <message>
      <source>Waiting for another TermExtract task to finish with this corpus</source>
      <translation>正在等候另一項 TermExtract 工作用完此語料庫</translation>
    </message>
    <message>
      <source>What does each column hold?</source>
      <translation>每一欄是什麼內容？</translation>
    </message>
    <message>
      <source>Where Is the Folder of {name} Now?</source>
      <translation>{name} 的資料夾現在在哪裡？</translation>
    </message>
    <message>
      <source>Where the term falls in the job</source>
      <translation>術語在全文中的分布</translation>
    </message>
    <message>
      <source>Why this score?</source>
      <translation>分數由來</translation>
    </message>
    <message>
      <source>With a forbidden translation: {count:,}</source>
      <translation>使用了停用譯法的：{count:,} 個</translation>
    </message>
    <message>
      <source>With a translation: {count:,} of {rows:,}</source>
      <translation>共 {rows:,} 筆，其中 {count:,} 筆已有譯文</translation>
    </message>
    <message>
      <source>Without one, only inconsistent terms are listed</source>
      <translation>不指定時只列出不一致的術語</translation>
    </message>
    <message>
      <source>Word lists</source>
      <translation>詞表</translation>
    </message>
    <message>
      <source>Word, PDF, PowerPoint, Excel, XLIFF, subtitles and more, in eleven languages.</source>
      <translation>支援 Word、PDF、PowerPoint、Excel、XLIFF、字幕等格式，共十一種語言。</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>詞數</translation>
    </message>
    <message>
      <source>Writing the glossary</source>
      <translation>正在寫入術語表</translation>
    </message>
    <message>
      <source>XLIFF, TMX, PO, a sheet of two columns, or a source document</source>
      <translation>XLIFF、TMX、PO、兩欄的表格，或原文文件</translation>
    </message>
    <message>
      <source>You have decided enough for “Re-rank the Rest” to learn from.</source>
      <translation>已處理的術語夠多了，可以試試「重排其餘術語」。</translation>
    </message>
    <message>
      <source>Your corrections to the alignment of {name} are kept.</source>
      <translation>您對 {name} 對齊結果的更正已保留。</translation>
    </message>
    <message>
      <source>Your decisions and translations are kept.</source>
      <translation>已做的取捨與譯文都會保留。</translation>
    </message>
    <message>
      <source>Your earlier work on {name} is kept, unnamed.</source>
      <translation>您先前在 {name} 上的工作已保留為未命名專案。</translation>
    </message>
    <message>
      <source>Your latest changes could not be saved. Leave without them?</source>
      <translation>最近的變更無法儲存。要放棄這些變更並離開嗎？</translation>
    </message>
    <message>
      <source>Your own documents count too.</source>
      <translation>您自己的文件也計算在內。</translation>
    </message>
    <message>
      <source>Your own note, exported with the term.</source>
      <translation>您自己的備註，會隨術語一起匯出。</translation>
    </message>
    <message>
      <source>accepted terms</source>
      <translation>已接受的術語</translation>
    </message>
    <message>
      <source>admitted</source>
      <translation>允許</translation>
    </message>
    <message>
      <source>an unidentified language</source>
      <translation>未能識別的語言</translation>
    </message>
    <message>
      <source>c is the term’s frequency, T the job’s words, max the commonest word’s frequency, N the corpus’s documents and df those that hold the term.</source>
      <translation>c 是術語的出現次數，T 是全文詞數，max 是最常見詞的出現次數，N 是語料庫的文件數，df 是其中含此術語的文件數。</translation>
    </message>
    <message>
      <source>forbidden</source>
      <translation>停用</translation>
    </message>
    <message>
      <source>known</source>
      <translation>已知</translation>
    </message>
    <message>
      <source>memoQ term base</source>
      <translation>memoQ 術語庫</translation>
    </message>
    <message>
      <source>new</source>
      <translation>新</translation>
    </message>
    <message>
      <source>not counted yet</source>
      <translation>尚未統計</translation>
    </message>
    <message>
      <source>not found</source>
      <translation>未出現</translation>
    </message>
    <message>
      <source>page {label}</source>
      <translation>第 {label} 頁</translation>
    </message>
    <message>
      <source>page {label} (OCR)</source>
      <translation>第 {label} 頁（OCR）</translation>
    </message>
    <message>
      <source>para. {label}</source>
      <translation>第 {label} 段</translation>
    </message>
    <message>
      <source>sheet {label}</source>
      <translation>工作表 {label}</translation>
    </message>
    <message>
      <source>slide {label}</source>
      <translation>投影片 {label}</translation>
    </message>
    <message>
      <source>weak</source>
      <translation>存疑</translation>
    </message>
    <message>
      <source>{accepted:,} accepted · {rejected:,} rejected · {left:,} left</source>
      <translation>已接受 {accepted:,} · 已拒絕 {rejected:,} · 待定 {left:,}</translation>
    </message>
    <message>
      <source>{accept} accepts · {reject} rejects · type to translate</source>
      <translation>{accept} 接受 · {reject} 拒絕 · 直接輸入即可填入譯文</translation>
    </message>
    <message>
      <source>{accept} accepts · {reject} rejects · {take} takes the suggestion</source>
      <translation>{accept} 接受 · {reject} 拒絕 · {take} 採用建議</translation>
    </message>
    <message>
      <source>{cause} The corpus is used as it was on {day}.</source>
      <translation>{cause}將使用 {day} 當時的語料庫。</translation>
    </message>
    <message>
      <source>{cause} The text that was read earlier is kept.</source>
      <translation>{cause}已保留先前讀取的文本。</translation>
    </message>
    <message>
      <source>{cause} Your changes are kept in a copy: give it a name with Save As.</source>
      <translation>{cause}您的變更會儲存在副本中，請用「另存新檔」為它命名。</translation>
    </message>
    <message>
      <source>{cause} Your latest changes are not saved. Free some space, or save the project elsewhere.</source>
      <translation>{cause}最近的變更尚未儲存。請釋出空間，或將專案儲存到別處。</translation>
    </message>
    <message>
      <source>{count:,} selected</source>
      <translation>已選取 {count:,} 筆</translation>
    </message>
    <message>
      <source>{count:,} shown</source>
      <translation>顯示 {count:,} 筆</translation>
    </message>
    <message>
      <source>{count} or more words</source>
      <translation>{count} 個詞以上</translation>
    </message>
    <message>
      <source>{count} words</source>
      <translation>{count} 個詞</translation>
    </message>
    <message>
      <source>{encoding} is not the name of an encoding, such as UTF-8, GBK, Big5 or Windows-1252.</source>
      <translation>{encoding} 不是編碼名稱。編碼名稱如 UTF-8、GBK、Big5 或 Windows-1252。</translation>
    </message>
    <message>
      <source>{file} cannot be deleted: it is in use, or read-only.</source>
      <translation>無法刪除 {file}：檔案使用中或為唯讀。</translation>
    </message>
    <message>
      <source>{file} cannot be erased: {cause}.</source>
      <translation>無法清除 {file}：{cause}。</translation>
    </message>
    <message>
      <source>{file} cannot be opened: its folder is missing, or access is denied.</source>
      <translation>無法開啟 {file}：所在資料夾不存在，或沒有存取權限。</translation>
    </message>
    <message>
      <source>{file} cannot be read or saved: the disk is full, faulty or unplugged.</source>
      <translation>無法讀取或儲存 {file}：磁碟已滿、故障或已拔除。</translation>
    </message>
    <message>
      <source>{file} cannot be replaced: it is in use, or read-only.</source>
      <translation>無法取代 {file}：檔案使用中或為唯讀。</translation>
    </message>
    <message>
      <source>{file} cannot be saved: it is read-only, or has been moved.</source>
      <translation>無法儲存 {file}：檔案為唯讀，或已被移動。</translation>
    </message>
    <message>
      <source>{file} cannot be saved: the disk is full.</source>
      <translation>無法儲存 {file}：磁碟已滿。</translation>
    </message>
    <message>
      <source>{file} cannot be saved: {cause}.</source>
      <translation>無法儲存 {file}：{cause}。</translation>
    </message>
    <message>
      <source>{file} does not exist.</source>
      <translation>{file} 不存在。</translation>
    </message>
    <message>
      <source>{file} has been changed by another program.</source>
      <translation>{file} 已被其他程式修改。</translation>
    </message>
    <message>
      <source>{file} is damaged, or is not the kind of file that was expected.</source>
      <translation>{file} 已損毀，或不是所需的檔案類型。</translation>
    </message>
    <message>
      <source>{file} is damaged.</source>
      <translation>{file} 已損毀。</translation>
    </message>
    <message>
      <source>{file} is in use by another program. Try again when it has finished.</source>
      <translation>其他程式正在使用 {file}，請稍後再試。</translation>
    </message>
    <message>
      <source>{file} is open in another window.</source>
      <translation>{file} 已在另一個視窗中開啟。</translation>
    </message>
    <message>
      <source>{file} is read-only.</source>
      <translation>{file} 是唯讀檔案。</translation>
    </message>
    <message>
      <source>{file} was saved by a newer version of TermExtract. Update TermExtract to open it.</source>
      <translation>{file} 是以較新版的 TermExtract 儲存的，請更新後再開啟。</translation>
    </message>
    <message>
      <source>{folder} cannot be read: permission is denied.</source>
      <translation>無法讀取 {folder}：沒有權限。</translation>
    </message>
    <message>
      <source>{folder} holds no documents, so the corpus was left as it is.</source>
      <translation>{folder} 中沒有文件，語料庫維持不變。</translation>
    </message>
    <message>
      <source>{folder} is not a folder, or cannot be reached.</source>
      <translation>{folder} 不是資料夾，或無法存取。</translation>
    </message>
    <message>
      <source>{folder} went away while it was being read.</source>
      <translation>{folder} 在讀取途中變得無法存取。</translation>
    </message>
    <message>
      <source>{name} (default)</source>
      <translation>{name}（預設）</translation>
    </message>
    <message>
      <source>{name} already exists and may hold translations. Choose another name, or add --force.</source>
      <translation>{name} 已存在，其中可能有譯文。請改用其他名稱，或加上 --force。</translation>
    </message>
    <message>
      <source>{name} already exists. Replace it?</source>
      <translation>{name} 已存在。要取代嗎？</translation>
    </message>
    <message>
      <source>{name} and {count:,} more</source>
      <translation>{name} 及另外 {count:,} 份文件</translation>
    </message>
    <message>
      <source>{name} cannot be read as a list of terms: save it as .xlsx, .csv, .txt, .tbx or .tmx.</source>
      <translation>無法將 {name} 當作術語清單讀取，請另存為 .xlsx、.csv、.txt、.tbx 或 .tmx。</translation>
    </message>
    <message>
      <source>{name} cannot be read: permission is denied, or another program has it.</source>
      <translation>無法讀取 {name}：沒有權限，或其他程式正在使用。</translation>
    </message>
    <message>
      <source>{name} cannot be read: {cause}.</source>
      <translation>無法讀取 {name}：{cause}。</translation>
    </message>
    <message>
      <source>{name} cannot be saved: it is open in another program, such as Excel, or is read-only.</source>
      <translation>無法儲存 {name}：檔案已在 Excel 等程式中開啟，或為唯讀。</translation>
    </message>
    <message>
      <source>{name} cannot be saved: its folder does not exist.</source>
      <translation>無法儲存 {name}：所在資料夾不存在。</translation>
    </message>
    <message>
      <source>{name} cannot be saved: the name of a report ends in .xlsx.</source>
      <translation>無法儲存 {name}：報告的檔名須以 .xlsx 結尾。</translation>
    </message>
    <message>
      <source>{name} cannot be saved: the name of this kind of glossary must end in one of {extensions}.</source>
      <translation>無法儲存 {name}：這類術語表的副檔名必須是 {extensions} 其中之一。</translation>
    </message>
    <message>
      <source>{name} cannot be saved: {cause}.</source>
      <translation>無法儲存 {name}：{cause}。</translation>
    </message>
    <message>
      <source>{name} cannot hold an alignment: name it .tmx, .xlsx or .tsv.</source>
      <translation>{name} 不能儲存對齊結果：檔名須以 .tmx、.xlsx 或 .tsv 結尾。</translation>
    </message>
    <message>
      <source>{name} check</source>
      <translation>{name} 檢查報告</translation>
    </message>
    <message>
      <source>{name} could not be cached, so it will be aligned again next time: {cause}.</source>
      <translation>無法快取 {name}，下次將重新對齊：{cause}。</translation>
    </message>
    <message>
      <source>{name} could not be read. {cause}</source>
      <translation>無法讀取 {name}。{cause}</translation>
    </message>
    <message>
      <source>{name} declares the unknown encoding {encoding}. Name another with --encoding or in Options.</source>
      <translation>{name} 聲明瞭未知的編碼 {encoding}。請用 --encoding 或在「選項」中另行指定。</translation>
    </message>
    <message>
      <source>{name} does not exist.</source>
      <translation>{name} 不存在。</translation>
    </message>
    <message>
      <source>{name} does not translate into Chinese, so its suggestions are marked weak.</source>
      <translation>{name} 的譯文不是中文，因此其建議都標示為存疑。</translation>
    </message>
    <message>
      <source>{name} glossary</source>
      <translation>{name} 術語表</translation>
    </message>
    <message>
      <source>{name} has a syntax error in line {line}.</source>
      <translation>{name} 第 {line} 行有語法錯誤。</translation>
    </message>
    <message>
      <source>{name} has a text and its translation side by side: {columns}. Choose the column to read with --column or in Options.</source>
      <translation>{name} 同時包含原文和譯文：{columns}。請用 --column 或在「選項」中選擇要讀取的欄。</translation>
    </message>
    <message>
      <source>{name} has an unclosed quotation mark on line {line}, which was ignored.</source>
      <translation>{name} 第 {line} 行有未閉合的引號，已忽略。</translation>
    </message>
    <message>
      <source>{name} has no accepted translations between this job's languages.</source>
      <translation>{name} 中沒有符合這項工作語言組合的已接受譯文。</translation>
    </message>
    <message>
      <source>{name} has no column in {language}.</source>
      <translation>{name} 中沒有語言為 {language} 的欄。</translation>
    </message>
    <message>
      <source>{name} has no column {column}. Give a column's heading or its letter.</source>
      <translation>{name} 沒有 {column} 這一欄。請給出欄標題或欄字母。</translation>
    </message>
    <message>
      <source>{name} has no counterpart in the other folder, and was left out.</source>
      <translation>{name} 在另一個資料夾中沒有對應的文件，已略去。</translation>
    </message>
    <message>
      <source>{name} has no segments to check.</source>
      <translation>{name} 沒有可檢查的句段。</translation>
    </message>
    <message>
      <source>{name} has no terms in {language}.</source>
      <translation>{name} 中沒有{language}術語。</translation>
    </message>
    <message>
      <source>{name} has no terms to import.</source>
      <translation>{name} 中沒有可匯入的術語。</translation>
    </message>
    <message>
      <source>{name} has no text that can be read, as in a scan. {reason}</source>
      <translation>{name} 沒有可讀取的文本（如掃描件）。{reason}</translation>
    </message>
    <message>
      <source>{name} has no text.</source>
      <translation>{name} 中沒有文字。</translation>
    </message>
    <message>
      <source>{name} has no translations from {language} into {target}.</source>
      <translation>{name} 中沒有從{language}到{target}的譯文。</translation>
    </message>
    <message>
      <source>{name} has no translations in {target}, so those in {language} were used.</source>
      <translation>{name} 中沒有{target}譯文，已改用{language}譯文。</translation>
    </message>
    <message>
      <source>{name} has one column only, so it holds no translations.</source>
      <translation>{name} 只有一欄，因此不含譯文。</translation>
    </message>
    <message>
      <source>{name} has unknown statuses, which were ignored: {statuses}.</source>
      <translation>{name} 含有無法識別的狀態，已忽略：{statuses}。</translation>
    </message>
    <message>
      <source>{name} holds no bilingual file.</source>
      <translation>{name} 中沒有雙語檔案。</translation>
    </message>
    <message>
      <source>{name} holds no document in a format that can be read.</source>
      <translation>{name} 中沒有支援格式的文件。</translation>
    </message>
    <message>
      <source>{name} holds no documents yet.</source>
      <translation>{name} 中還沒有文件。</translation>
    </message>
    <message>
      <source>{name} holds no table of terms.</source>
      <translation>{name} 中沒有術語表格。</translation>
    </message>
    <message>
      <source>{name} holds no translations to suggest from.</source>
      <translation>{name} 中沒有可供建議的譯文。</translation>
    </message>
    <message>
      <source>{name} is a TermExtract export or project, not a source document.</source>
      <translation>{name} 是 TermExtract 匯出的檔案或專案，不是原文文件。</translation>
    </message>
    <message>
      <source>{name} is a TermExtract project. Choose another name.</source>
      <translation>{name} 是 TermExtract 專案。請另選檔名。</translation>
    </message>
    <message>
      <source>{name} is a file of the job's corpus. Choose another name.</source>
      <translation>{name} 是此任務語料庫中的檔案。請另選檔名。</translation>
    </message>
    <message>
      <source>{name} is a folder. Choose another name.</source>
      <translation>{name} 是資料夾，請改用其他名稱。</translation>
    </message>
    <message>
      <source>{name} is a memory, glossary or word list of this job. Choose another name.</source>
      <translation>{name} 是此任務的記憶庫、術語表或詞表。請另選檔名。</translation>
    </message>
    <message>
      <source>{name} is a picture, and has no text layer. {reason}</source>
      <translation>{name} 是圖片，沒有文本層。{reason}</translation>
    </message>
    <message>
      <source>{name} is a termbase, not a source document.</source>
      <translation>{name} 是術語庫，不是原文文件。</translation>
    </message>
    <message>
      <source>{name} is a termbase. Choose another name.</source>
      <translation>{name} 是術語庫。請另選檔名。</translation>
    </message>
    <message>
      <source>{name} is ambiguous: columns {first} and {second} are both in {language}. Add a header row that names the columns, such as Chinese, English and Note.</source>
      <translation>無法判斷 {name} 的各欄：第 {first} 欄與第 {second} 欄的語言都是 {language}。請加上標題列註明各欄，例如「中文」「英文」「備註」。</translation>
    </message>
    <message>
      <source>{name} is ambiguous: the language of column {column} is not clear. Add a header row that names the languages, such as German and English.</source>
      <translation>{name} 含義不明確：無法確定第 {column} 欄的語言。請新增標明語言的表頭，如「德語」和「英語」。</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not really a {extension} file.</source>
      <translation>{name} 已損毀，或不是真正的 {extension} 檔案。</translation>
    </message>
    <message>
      <source>{name} is damaged, or too large for this computer's memory.</source>
      <translation>{name} 已損毀，或超出這台電腦的記憶體。</translation>
    </message>
    <message>
      <source>{name} is empty: it has no text.</source>
      <translation>{name} 是空的，其中沒有文字。</translation>
    </message>
    <message>
      <source>{name} is from Word 95 or earlier: save it as .docx.</source>
      <translation>{name} 是 Word 95 或更早版本的檔案，請另存為 .docx。</translation>
    </message>
    <message>
      <source>{name} is neither the name of a corpus nor a folder.</source>
      <translation>{name} 既不是語料庫名稱，也不是資料夾。</translation>
    </message>
    <message>
      <source>{name} is not a bilingual file, so give its translation too.</source>
      <translation>{name} 不是雙語檔案，請同時提供它的譯文。</translation>
    </message>
    <message>
      <source>{name} is not a bilingual file: save it as XLIFF, .tmx, .po, .xlsx or .csv.</source>
      <translation>{name} 不是雙語檔案：請將其另存為 XLIFF、.tmx、.po、.xlsx 或 .csv。</translation>
    </message>
    <message>
      <source>{name} is not a cached translation memory.</source>
      <translation>{name} 不是已快取的翻譯記憶庫。</translation>
    </message>
    <message>
      <source>{name} is not a file.</source>
      <translation>{name} 不是檔案。</translation>
    </message>
    <message>
      <source>{name} is not a termbase: its name must end in .termbase.</source>
      <translation>{name} 不是術語庫：檔名須以 .termbase 結尾。</translation>
    </message>
    <message>
      <source>{name} is not a translation: both of its sides are {language}.</source>
      <translation>{name} 不是譯文：兩側都是{language}。</translation>
    </message>
    <message>
      <source>{name} is not text in a known encoding. Unless it is a picture or damaged, name its encoding with --encoding or in Options.</source>
      <translation>{name} 不是已知編碼的文本。如果它不是圖片，也沒有損壞，請用 --encoding 或在「選項」中指定編碼。</translation>
    </message>
    <message>
      <source>{name} is not translated yet: its targets are empty, or repeat the source.</source>
      <translation>{name} 尚未翻譯：譯文為空，或與原文相同。</translation>
    </message>
    <message>
      <source>{name} is not valid {encoding} at line {line:,}, byte offset {offset:,} ({bytes}): it is damaged, or all or part of it has another encoding. Name that with --encoding or in Options.</source>
      <translation>{name} 第 {line:,} 行、位元組偏移 {offset:,} 處（{bytes}）不是有效的 {encoding}：檔案已損壞，或全部或部分內容使用了其他編碼。請用 --encoding 或在「選項」中指定編碼。</translation>
    </message>
    <message>
      <source>{name} is of a kind that is not supported: save it as .docx, .pdf or .txt.</source>
      <translation>不支援 {name} 的檔案類型，請另存為 .docx、.pdf 或 .txt。</translation>
    </message>
    <message>
      <source>{name} is one of the job's documents. Choose another name.</source>
      <translation>{name} 是這項工作的文件之一，請改用其他名稱。</translation>
    </message>
    <message>
      <source>{name} is open in another program. Close it, or if it is closed, delete {marker}.</source>
      <translation>{name} 已在其他程式中開啟。請將它關閉；若已關閉，請刪除 {marker}。</translation>
    </message>
    <message>
      <source>{name} is over the limit of {limit:,} scanned pages.</source>
      <translation>{name} 超過了 {limit:,} 個掃描頁的上限。</translation>
    </message>
    <message>
      <source>{name} is over the limit of {limit} MB a file.</source>
      <translation>{name} 超過單一檔案 {limit} MB 的上限。</translation>
    </message>
    <message>
      <source>{name} is over the limit of {limit} million characters a job.</source>
      <translation>{name} 超過每項工作 {limit},000,000 個字元的上限。</translation>
    </message>
    <message>
      <source>{name} is protected by a password: save a copy without one.</source>
      <translation>{name} 受密碼保護，請另存一份沒有密碼的副本。</translation>
    </message>
    <message>
      <source>{name} is saved, and attached to this job.</source>
      <translation>{name} 已儲存，並已附加到本任務。</translation>
    </message>
    <message>
      <source>{name} unpacks to more than the limit of {limit} MB.</source>
      <translation>{name} 解壓縮後超過 {limit} MB 的上限。</translation>
    </message>
    <message>
      <source>{name} was not saved, since there are no terms to put in it.</source>
      <translation>沒有可寫入的術語，因此並未儲存 {name}。</translation>
    </message>
    <message>
      <source>{name} was read by OCR (pages: {pages}). Check the spelling of its terms against the scan.</source>
      <translation>{name} 是用 OCR 識別的（頁碼：{pages}）。請對照掃描件核對術語的寫法。</translation>
    </message>
    <message>
      <source>{name} — Termbase</source>
      <translation>{name} — 術語庫</translation>
    </message>
    <message>
      <source>{option} must be one of: {choices}.</source>
      <translation>{option} 必須是下列其中之一：{choices}。</translation>
    </message>
    <message>
      <source>{path} cannot be reached. It may have been moved, or its drive unplugged.</source>
      <translation>無法存取 {path}。它可能已被移動，或所在的磁碟機已拔除。</translation>
    </message>
    <message>
      <source>{path} takes the job past its limit of {limit:,} characters.</source>
      <translation>加入 {path} 後，工作會超過 {limit:,} 個字元的上限。</translation>
    </message>
    <message>
      <source>{reason} The attachment {name} was skipped: its translations are missing, and any that it forbids may be suggested by other sources.</source>
      <translation>{reason}已跳過附件 {name}：其中的譯文不會出現，它所停用的譯法也可能被其他來源建議。</translation>
    </message>
    <message>
      <source>{size:,.1f} MB</source>
      <translation>{size:,.1f} MB</translation>
    </message>
    <message>
      <source>{source} and {target} do not translate each other.</source>
      <translation>{source} 和 {target} 不是互譯的文件。</translation>
    </message>
    <message>
      <source>{target} is not translated: it has the same text as {source}.</source>
      <translation>{target} 尚未翻譯：它與 {source} 的文本相同。</translation>
    </message>
    <message>
      <source>{url} is not a loopback address. The model server must run on this computer, at an address such as http://localhost:11434.</source>
      <translation>{url} 不是環回地址。模型伺服器必須在本機執行，地址如 http://localhost:11434。</translation>
    </message>
    <message>
      <source>“{found}” is forbidden.</source>
      <translation>「{found}」是停用譯法。</translation>
    </message>
    <message>
      <source>“{found}” is forbidden: “{term}” should be “{expected}”.</source>
      <translation>「{found}」是停用譯法：「{term}」應譯為「{expected}」。</translation>
    </message>
    <message>
      <source>“{imported}” was added beside “{stored}”, as a concept of its own with another meaning.</source>
      <translation>「{imported}」已作為含義不同的獨立概念，與「{stored}」並存。</translation>
    </message>
    <message>
      <source>“{term}” is listed twice in one language.</source>
      <translation>「{term}」在同一種語言中出現了兩次。</translation>
    </message>
    <message>
      <source>“{term}” is “{found}” here, and “{expected}” elsewhere.</source>
      <translation>「{term}」在此處譯為「{found}」，在別處譯為「{expected}」。</translation>
    </message>
    <message>
      <source>“{term}” needs a language tag, such as en, de or zh-Hans.</source>
      <translation>「{term}」需要語言程式碼，如 en、de 或 zh-Hans。</translation>
    </message>
    <message>
      <source>“{term}” should be “{expected}”, but is “{found}”.</source>
      <translation>「{term}」應譯為「{expected}」，實際譯為「{found}」。</translation>
    </message>
    <message>
      <source>“{term}” should be “{expected}”. To admit another wording, select it in the target.</source>
      <translation>「{term}」應譯為「{expected}」。要允許其他譯法，請在譯文中選中它。</translation>
    </message>
    <message>
      <source>“{term}” was changed in another window in the meantime, so nothing was saved.</source>
      <translation>「{term}」已在另一個視窗中被修改，因此未儲存。</translation>
    </message>
    <message>
      <source>“{text}” holds no word.</source>
      <translation>「{text}」中沒有詞語。</translation>
    </message>
    <message>
      <source>“{text}” is forbidden for {term}.</source>
      <translation>「{text}」是 {term} 的停用譯法。</translation>
    </message>
    <message>
      <source>“{text}” is not a language tag, or one of: {choices}.</source>
      <translation>「{text}」既不是語言程式碼，也不是以下之一：{choices}。</translation>
    </message>
    <message>
      <source>“{wording}” is accepted in later checks. No file was changed.</source>
      <translation>以後的檢查將接受「{wording}」。沒有修改任何檔案。</translation>
    </message>
    <message>
      <source>“{wording}” is now an admitted term in {name}.</source>
      <translation>「{wording}」現在是 {name} 中允許的術語。</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>&amp;Look in:</source>
      <translation>位置(&amp;L)：</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>檔案類型(&amp;T)：</translation>
    </message>
  </context>
</TS>
