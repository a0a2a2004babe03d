<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>TermExtract</name>
    <message>
      <source>&amp;Add Folder…</source>
      <translation>添加文件夹(&amp;A)…</translation>
    </message>
    <message>
      <source>&amp;Address:</source>
      <translation>地址(&amp;A)：</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Encoding…</source>
      <translation>编码(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Locate Folder…</source>
      <translation>重新定位文件夹(&amp;L)…</translation>
    </message>
    <message>
      <source>&amp;Model:</source>
      <translation>模型(&amp;M)：</translation>
    </message>
    <message>
      <source>&amp;Refresh</source>
      <translation>刷新(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Tools</source>
      <translation>工具(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Use for new jobs</source>
      <translation>用于新任务(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>(not in the list)</source>
      <translation>（不在列表中）</translation>
    </message>
    <message>
      <source>(same translation)</source>
      <translation>（译文相同）</translation>
    </message>
    <message>
      <source>1 word</source>
      <translation>1 个词</translation>
    </message>
    <message>
      <source>A concept needs at least one term.</source>
      <translation>每个概念至少需要一个术语。</translation>
    </message>
    <message>
      <source>A corpus is a folder of past jobs. What is common in it ranks lower, so new terms stand out.</source>
      <translation>语料库就是存放以往稿件的文件夹。其中常见的词排名靠后，新术语便更加突出。</translation>
    </message>
    <message>
      <source>A corpus needs a name.</source>
      <translation>请为语料库命名。</translation>
    </message>
    <message>
      <source>A draft: check it before you take it.</source>
      <translation>这是草稿，请核对后再采用。</translation>
    </message>
    <message>
      <source>A file inside {name} was not read: save the document again in Word.</source>
      <translation>{name} 中嵌入的一个文件未被读取，请用 Word 重新保存该文档。</translation>
    </message>
    <message>
      <source>A language model on this computer can draft translations and definitions. Enter its address: usually localhost:11434 for Ollama, localhost:1234 for LM Studio and localhost:8080 for llama.cpp. Other computers are refused. An empty address turns the model off.</source>
      <translation>本机上的语言模型可以起草译文和定义。请输入它的地址：Ollama 通常为 localhost:11434，LM Studio 为 localhost:1234，llama.cpp 为 localhost:8080。不接受其他计算机的地址。地址留空即关闭模型。</translation>
    </message>
    <message>
      <source>A model needs the address of its server: --model-url.</source>
      <translation>使用模型需要指定其服务器地址：--model-url。</translation>
    </message>
    <message>
      <source>A sheet for the client to approve</source>
      <translation>供客户确认的表格</translation>
    </message>
    <message>
      <source>A term, or the kind of name. Click a cell to correct it.</source>
      <translation>术语，或专名的类别。单击单元格即可更正。</translation>
    </message>
    <message>
      <source>Abbreviated as {abbreviation}</source>
      <translation>缩写为 {abbreviation}</translation>
    </message>
    <message>
      <source>Abbreviation</source>
      <translation>缩写</translation>
    </message>
    <message>
      <source>About TermExtract</source>
      <translation>关于 TermExtract</translation>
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
      <translation>已接受、已拒绝或待定。单击即可接受。</translation>
    </message>
    <message>
      <source>Add Corpus</source>
      <translation>添加语料库</translation>
    </message>
    <message>
      <source>Add Documents</source>
      <translation>添加文档</translation>
    </message>
    <message>
      <source>Add Documents…</source>
      <translation>添加文档…</translation>
    </message>
    <message>
      <source>Add a Term</source>
      <translation>添加术语</translation>
    </message>
    <message>
      <source>Add “{text}” as a term</source>
      <translation>将“{text}”添加为术语</translation>
    </message>
    <message>
      <source>Added “{term}”.</source>
      <translation>已添加“{term}”。</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>添加…</translation>
    </message>
    <message>
      <source>Admit (Ins)</source>
      <translation>允许 (Ins)</translation>
    </message>
    <message>
      <source>Admit “{wording}” (Ins)</source>
      <translation>允许“{wording}” (Ins)</translation>
    </message>
    <message>
      <source>Admitted</source>
      <translation>允许</translation>
    </message>
    <message>
      <source>Align</source>
      <translation>对齐</translation>
    </message>
    <message>
      <source>Align Documents</source>
      <translation>对齐文档</translation>
    </message>
    <message>
      <source>Align Documents…</source>
      <translation>对齐文档…</translation>
    </message>
    <message>
      <source>Aligning sentences</source>
      <translation>正在对齐句子</translation>
    </message>
    <message>
      <source>Aligning the memory</source>
      <translation>正在对齐记忆库</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>All accepted terms ({count:,})</source>
      <translation>所有已接受的术语（{count:,}）</translation>
    </message>
    <message>
      <source>All candidates</source>
      <translation>全部候选</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All names</source>
      <translation>全部专名</translation>
    </message>
    <message>
      <source>All other languages</source>
      <translation>所有其他语言</translation>
    </message>
    <message>
      <source>All terms</source>
      <translation>全部术语</translation>
    </message>
    <message>
      <source>Also: {terms}</source>
      <translation>其他写法：{terms}</translation>
    </message>
    <message>
      <source>An estimate of how many in {documents:,} everyday texts hold it.</source>
      <translation>按 {documents:,} 篇日常文本中约有多少篇含有该词来估算。</translation>
    </message>
    <message>
      <source>Another TermExtract task is indexing this corpus. Try again when it has finished.</source>
      <translation>另一个 TermExtract 任务正在为此语料库建立索引，请等它完成后再试。</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>Any category</source>
      <translation>任意类别</translation>
    </message>
    <message>
      <source>Any length</source>
      <translation>长度不限</translation>
    </message>
    <message>
      <source>Apply Changes</source>
      <translation>应用更改</translation>
    </message>
    <message>
      <source>Approval</source>
      <translation>确认</translation>
    </message>
    <message>
      <source>As its heading says</source>
      <translation>按列标题识别</translation>
    </message>
    <message>
      <source>As last time</source>
      <translation>与上次相同</translation>
    </message>
    <message>
      <source>At most {most} rows can be merged at once.</source>
      <translation>一次最多只能合并 {most} 行。</translation>
    </message>
    <message>
      <source>Attach</source>
      <translation>附加</translation>
    </message>
    <message>
      <source>Attach a Document and Its Translation</source>
      <translation>附加文档及其译文</translation>
    </message>
    <message>
      <source>Attach a Document and Its Translation…</source>
      <translation>附加文档及其译文…</translation>
    </message>
    <message>
      <source>Attach a List of Known Terms…</source>
      <translation>附加已知术语表…</translation>
    </message>
    <message>
      <source>Attach a Memory or Glossary…</source>
      <translation>附加记忆库或术语表…</translation>
    </message>
    <message>
      <source>Attach to This Job</source>
      <translation>附加到本任务</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Back to the Last Term</source>
      <translation>返回上一个术语</translation>
    </message>
    <message>
      <source>Back to the table</source>
      <translation>回到表格</translation>
    </message>
    <message>
      <source>Built-in tables of general language</source>
      <translation>内置的通用语言词表</translation>
    </message>
    <message>
      <source>By its words and their neighbours, it is probably a whole term.</source>
      <translation>从构词和前后文看，它很可能是完整的术语。</translation>
    </message>
    <message>
      <source>By its words and their neighbours, it may be a whole term.</source>
      <translation>从构词和前后文看，它可能是完整的术语。</translation>
    </message>
    <message>
      <source>Cached Translation Memories</source>
      <translation>已缓存的翻译记忆库</translation>
    </message>
    <message>
      <source>Cached Translation Memories…</source>
      <translation>已缓存的翻译记忆库…</translation>
    </message>
    <message>
      <source>Cached translation memories</source>
      <translation>已缓存的翻译记忆库</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Carry on where you left off</source>
      <translation>继续上次的工作</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Category: {category}</source>
      <translation>类别：{category}</translation>
    </message>
    <message>
      <source>Cell comments added to the notes: {count:,}.</source>
      <translation>已加入备注的单元格批注：{count:,} 条。</translation>
    </message>
    <message>
      <source>Cells cut to Excel's limit of {limit:,} characters: {count:,}.</source>
      <translation>有 {count:,} 个单元格超过 Excel 的 {limit:,} 字符上限，已被截断。</translation>
    </message>
    <message>
      <source>Cells not pasted, since they have no row or column here: {count:,}.</source>
      <translation>因没有对应的行或列而未粘贴的单元格：{count:,} 个。</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>更改</translation>
    </message>
    <message>
      <source>Changes apply from the next extraction.</source>
      <translation>更改从下次提取起生效。</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>检查</translation>
    </message>
    <message>
      <source>Check Thoroughly</source>
      <translation>彻底检查</translation>
    </message>
    <message>
      <source>Check a Translation</source>
      <translation>检查译文</translation>
    </message>
    <message>
      <source>Check a Translation…</source>
      <translation>检查译文…</translation>
    </message>
    <message>
      <source>Checking terms</source>
      <translation>正在检查术语</translation>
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
      <translation>简体中文</translation>
    </message>
    <message>
      <source>Chinese (Traditional)</source>
      <translation>繁体中文</translation>
    </message>
    <message>
      <source>Chinese (Traditional, Hong Kong)</source>
      <translation>繁体中文（香港）</translation>
    </message>
    <message>
      <source>Chinese (Traditional, Taiwan)</source>
      <translation>繁体中文（台湾）</translation>
    </message>
    <message>
      <source>Choose Encoding</source>
      <translation>选择编码</translation>
    </message>
    <message>
      <source>Choose Encoding…</source>
      <translation>选择编码…</translation>
    </message>
    <message>
      <source>Choose Sentence</source>
      <translation>选择例句</translation>
    </message>
    <message>
      <source>Choose a Column</source>
      <translation>选择一列</translation>
    </message>
    <message>
      <source>Choose a Folder of Reference Documents</source>
      <translation>选择参考文档所在的文件夹</translation>
    </message>
    <message>
      <source>Choose a Folder…</source>
      <translation>选择文件夹…</translation>
    </message>
    <message>
      <source>Choose a document and its translation, or two folders of them.</source>
      <translation>请选择一份文档及其译文，或分别存放两者的两个文件夹。</translation>
    </message>
    <message>
      <source>Choose a reference corpus to find the past jobs that are most like this one.</source>
      <translation>选择参考语料库后，可以找出与本任务最相似的以往稿件。</translation>
    </message>
    <message>
      <source>Choose a reference corpus to see how its documents use a term.</source>
      <translation>选择参考语料库后，可以查看术语在其中的用法。</translation>
    </message>
    <message>
      <source>Choose an encoding to see the text.</source>
      <translation>选择一种编码以查看文本。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>清除</translation>
    </message>
    <message>
      <source>Clear Filters</source>
      <translation>清除筛选</translation>
    </message>
    <message>
      <source>Clear the List</source>
      <translation>清空列表</translation>
    </message>
    <message>
      <source>Client</source>
      <translation>客户</translation>
    </message>
    <message>
      <source>Client: {name}</source>
      <translation>客户：{name}</translation>
    </message>
    <message>
      <source>Close Project</source>
      <translation>关闭项目</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>第 {number} 列</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>显示的列</translation>
    </message>
    <message>
      <source>Columns added to the notes: {columns}.</source>
      <translation>已加入备注的列：{columns}。</translation>
    </message>
    <message>
      <source>Columns can be chosen only for a plain .xlsx, .csv or .tsv file.</source>
      <translation>只有普通的 .xlsx、.csv 或 .tsv 文件可以选择列。</translation>
    </message>
    <message>
      <source>Columns of sheets, such as Source; C</source>
      <translation>要读取的表格列，如 原文; C</translation>
    </message>
    <message>
      <source>Comma-separated text</source>
      <translation>逗号分隔文本</translation>
    </message>
    <message>
      <source>Comment</source>
      <translation>意见</translation>
    </message>
    <message>
      <source>Comments that belong to no term were not imported: {comments}.</source>
      <translation>不属于任何术语的批注未导入：{comments}。</translation>
    </message>
    <message>
      <source>Compare with</source>
      <translation>对比语料</translation>
    </message>
    <message>
      <source>Comparing documents</source>
      <translation>正在比较文档</translation>
    </message>
    <message>
      <source>Comparing documents…</source>
      <translation>正在比较文档…</translation>
    </message>
    <message>
      <source>Comparing translations</source>
      <translation>正在比较译文</translation>
    </message>
    <message>
      <source>Comparing with the termbase</source>
      <translation>正在与术语库比较</translation>
    </message>
    <message>
      <source>Composed</source>
      <translation>组合</translation>
    </message>
    <message>
      <source>Concepts</source>
      <translation>概念</translation>
    </message>
    <message>
      <source>Concepts added: {added:,}. Updated: {updated:,}. Already there: {unchanged:,}.</source>
      <translation>新增概念：{added:,} 个。更新：{updated:,} 个。已存在：{unchanged:,} 个。</translation>
    </message>
    <message>
      <source>Concepts left out because they have no term in {language}: {count:,}.</source>
      <translation>因没有{language}术语而略去的概念：{count:,} 个。</translation>
    </message>
    <message>
      <source>Concepts shown: {count:,} of {total:,}</source>
      <translation>显示 {count:,} 个概念，共 {total:,} 个</translation>
    </message>
    <message>
      <source>Concepts: {count:,}</source>
      <translation>概念：{count:,} 个</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>确认无误</translation>
    </message>
    <message>
      <source>Conflict: “{term}” has “{stored}” in the termbase, and “{imported}” in the import.</source>
      <translation>冲突：“{term}”在术语库中为“{stored}”，在导入内容中为“{imported}”。</translation>
    </message>
    <message>
      <source>Conflict: “{term}” is {stored} in the termbase, and {imported} in the import.</source>
      <translation>冲突：“{term}”在术语库中的状态为{stored}，在导入内容中为{imported}。</translation>
    </message>
    <message>
      <source>Conflicts</source>
      <translation>冲突</translation>
    </message>
    <message>
      <source>Conflicts with the termbase: {count:,}</source>
      <translation>与术语库的冲突：{count:,} 处</translation>
    </message>
    <message>
      <source>Connected. Models: {count:,}</source>
      <translation>已连接。模型：{count:,} 个</translation>
    </message>
    <message>
      <source>Connecting to the model server</source>
      <translation>正在连接模型服务器</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Continue It</source>
      <translation>接着做</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Correct the Term</source>
      <translation>修正术语</translation>
    </message>
    <message>
      <source>Corrections</source>
      <translation>更正</translation>
    </message>
    <message>
      <source>Cosine of the TF-IDF vectors: 100% is the same words</source>
      <translation>TF-IDF 向量的余弦相似度：100% 表示用词完全相同</translation>
    </message>
    <message>
      <source>Count and score the terms of these lists, and look for no others.</source>
      <translation>只对这些词表中的术语计数和评分，不再查找其他术语。</translation>
    </message>
    <message>
      <source>Counting phrases</source>
      <translation>正在统计词组</translation>
    </message>
    <message>
      <source>Counting terms in the corpus</source>
      <translation>正在统计语料库中的术语</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>处理方式</translation>
    </message>
    <message>
      <source>Decisions: {count:,}</source>
      <translation>已处理 {count:,} 条</translation>
    </message>
    <message>
      <source>DeepL glossary</source>
      <translation>DeepL 术语表</translation>
    </message>
    <message>
      <source>Definition</source>
      <translation>定义</translation>
    </message>
    <message>
      <source>Definition:</source>
      <translation>定义：</translation>
    </message>
    <message>
      <source>Definition: {text}</source>
      <translation>定义：{text}</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete the work on {name}? Your documents are not touched.</source>
      <translation>要删除在 {name} 上所做的工作吗？原文档不受影响。</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详细信息</translation>
    </message>
    <message>
      <source>Detect</source>
      <translation>自动检测</translation>
    </message>
    <message>
      <source>Dictionary</source>
      <translation>词典</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>Discard My Edit</source>
      <translation>放弃我的修改</translation>
    </message>
    <message>
      <source>Discard this alignment and its corrections? Your own files are not touched.</source>
      <translation>要放弃此次对齐及其更正吗？您自己的文件不受影响。</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭提示</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>Document…</source>
      <translation>文档…</translation>
    </message>
    <message>
      <source>Domain</source>
      <translation>领域</translation>
    </message>
    <message>
      <source>Double-click to open {path}</source>
      <translation>双击打开 {path}</translation>
    </message>
    <message>
      <source>Doubtful, {percent}</source>
      <translation>存疑，{percent}</translation>
    </message>
    <message>
      <source>Draft with a Local Model</source>
      <translation>用本地模型起草</translation>
    </message>
    <message>
      <source>Drafted definition:</source>
      <translation>起草的定义：</translation>
    </message>
    <message>
      <source>Drafting translations</source>
      <translation>正在起草译文</translation>
    </message>
    <message>
      <source>Drafting with the language model</source>
      <translation>正在用语言模型起草</translation>
    </message>
    <message>
      <source>Drop documents here to find their terms</source>
      <translation>把文档拖到这里，即可提取术语</translation>
    </message>
    <message>
      <source>Dutch</source>
      <translation>荷兰语</translation>
    </message>
    <message>
      <source>Each column must be one of: {choices}.</source>
      <translation>每一列必须是以下之一：{choices}。</translation>
    </message>
    <message>
      <source>Each line is one sentence</source>
      <translation>每行为一个句子</translation>
    </message>
    <message>
      <source>Edit Definition</source>
      <translation>编辑定义</translation>
    </message>
    <message>
      <source>Edit Note</source>
      <translation>编辑备注</translation>
    </message>
    <message>
      <source>Edit Translation</source>
      <translation>编辑译文</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Encoding of text files</source>
      <translation>文本文件的编码</translation>
    </message>
    <message>
      <source>English</source>
      <translation>英语</translation>
    </message>
    <message>
      <source>English (United Kingdom)</source>
      <translation>英语（英国）</translation>
    </message>
    <message>
      <source>English (United States)</source>
      <translation>英语（美国）</translation>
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
      <translation>清除所有已缓存的翻译记忆库？您自己的文件不受影响。</translation>
    </message>
    <message>
      <source>Erase the copy of {names}? Your own files are not touched.</source>
      <translation>要清除 {names} 的副本吗？您自己的文件不受影响。</translation>
    </message>
    <message>
      <source>Erased the cached copy of {path}.</source>
      <translation>已清除 {path} 的缓存副本。</translation>
    </message>
    <message>
      <source>Every change is saved as you make it.</source>
      <translation>每次更改都会即时保存。</translation>
    </message>
    <message>
      <source>Every name, also one that occurs once, and nothing else</source>
      <translation>只列出专名，包括仅出现一次的</translation>
    </message>
    <message>
      <source>Everything, with scores</source>
      <translation>全部内容，含分数</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>例句</translation>
    </message>
    <message>
      <source>Excel holds at most {limit:,} rows, and this glossary has {count:,}. Save it as CSV or TBX.</source>
      <translation>Excel 最多容纳 {limit:,} 行，而此术语表有 {count:,} 行。请保存为 CSV 或 TBX。</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <source>Export 1 Term…</source>
      <translation>导出 1 条术语…</translation>
    </message>
    <message>
      <source>Export Glossary</source>
      <translation>导出术语表</translation>
    </message>
    <message>
      <source>Export Glossary…</source>
      <translation>导出术语表…</translation>
    </message>
    <message>
      <source>Export Termbase</source>
      <translation>导出术语库</translation>
    </message>
    <message>
      <source>Export This Sentence</source>
      <translation>将此句设为例句</translation>
    </message>
    <message>
      <source>Export {count:,} Terms…</source>
      <translation>导出 {count:,} 条术语…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Extract Again</source>
      <translation>重新提取</translation>
    </message>
    <message>
      <source>Fewest words in a term</source>
      <translation>术语最少词数</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>字段</translation>
    </message>
    <message>
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Files of uncertain encoding in the corpus {name}: {count:,}.</source>
      <translation>语料库 {name} 中编码不确定的文件：{count:,} 个。</translation>
    </message>
    <message>
      <source>Files skipped in the corpus {name}: {count:,}. The list of corpora has the reasons.</source>
      <translation>语料库 {name} 中有 {count:,} 个文件被跳过，原因见语料库列表。</translation>
    </message>
    <message>
      <source>Find Duplicates</source>
      <translation>查找重复项</translation>
    </message>
    <message>
      <source>Finding names</source>
      <translation>正在查找专名</translation>
    </message>
    <message>
      <source>Finding terms</source>
      <translation>正在提取术语</translation>
    </message>
    <message>
      <source>Finding words</source>
      <translation>正在分词</translation>
    </message>
    <message>
      <source>Finding your terms</source>
      <translation>正在查找您的术语</translation>
    </message>
    <message>
      <source>Finish, and go to the next term</source>
      <translation>完成并转到下一条</translation>
    </message>
    <message>
      <source>Finish, and write a note</source>
      <translation>完成并填写备注</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <source>Folder: {folder}</source>
      <translation>文件夹：{folder}</translation>
    </message>
    <message>
      <source>Folder…</source>
      <translation>文件夹…</translation>
    </message>
    <message>
      <source>Follow the System</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>For the selected rows:</source>
      <translation>对所选行：</translation>
    </message>
    <message>
      <source>Forbidden</source>
      <translation>禁用</translation>
    </message>
    <message>
      <source>Forbidden wording</source>
      <translation>禁用译法</translation>
    </message>
    <message>
      <source>Forbidden:</source>
      <translation>禁用：</translation>
    </message>
    <message>
      <source>Forbidden: {language}</source>
      <translation>禁用：{language}</translation>
    </message>
    <message>
      <source>Forbidden: {translations}</source>
      <translation>禁用：{translations}</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. It uses Qt under the LGPL, version 3.</source>
      <translation>自由软件，以 MIT 许可证发布。所用的 Qt 遵循 LGPL 第 3 版。</translation>
    </message>
    <message>
      <source>French</source>
      <translation>法语</translation>
    </message>
    <message>
      <source>French (Canada)</source>
      <translation>法语（加拿大）</translation>
    </message>
    <message>
      <source>Frequency</source>
      <translation>频次</translation>
    </message>
    <message>
      <source>From the documents, an attached glossary or you. Double-click a cell to edit it.</source>
      <translation>来自文档、附加的术语表或您的输入。双击单元格即可编辑。</translation>
    </message>
    <message>
      <source>Full form</source>
      <translation>全称</translation>
    </message>
    <message>
      <source>General language</source>
      <translation>通用语言</translation>
    </message>
    <message>
      <source>German</source>
      <translation>德语</translation>
    </message>
    <message>
      <source>Give two documents or two folders, not one of each.</source>
      <translation>请提供两份文档或两个文件夹，不能各一个。</translation>
    </message>
    <message>
      <source>Glossaries</source>
      <translation>术语表</translation>
    </message>
    <message>
      <source>Glossaries and memories</source>
      <translation>术语表和记忆库</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>术语表</translation>
    </message>
    <message>
      <source>Greatest share of them</source>
      <translation>这些文档的最大占比</translation>
    </message>
    <message>
      <source>Groups of duplicates: {count:,}. Select rows and choose Merge, or merge each group.</source>
      <translation>重复项：{count:,} 组。请选择若干行后点“合并”，或逐组合并。</translation>
    </message>
    <message>
      <source>Hardly any of the glossary's translations occur in {name}: the glossary is for another language or job, or the source and target segments do not belong together.</source>
      <translation>{name} 中几乎没有出现术语表里的译法：术语表可能属于其他语言或任务，或者原文与译文句段不对应。</translation>
    </message>
    <message>
      <source>Hide known terms</source>
      <translation>隐藏已知术语</translation>
    </message>
    <message>
      <source>Hide parts of accepted terms</source>
      <translation>隐藏已接受术语的片段</translation>
    </message>
    <message>
      <source>Hide rows that occur only inside a term that you have accepted.</source>
      <translation>隐藏只出现在已接受术语内部的词。</translation>
    </message>
    <message>
      <source>Hide undecided terms that an attached glossary already has.</source>
      <translation>隐藏附加的术语表中已有的待定术语。</translation>
    </message>
    <message>
      <source>Hide what looks like a fragment or an everyday phrase.</source>
      <translation>隐藏看起来像片段或日常用语的词。</translation>
    </message>
    <message>
      <source>How likely this is to be a whole term, and not a fragment or an everyday phrase.</source>
      <translation>它是完整术语、而非片段或日常用语的可能性。</translation>
    </message>
    <message>
      <source>How many documents of the reference corpus hold the term.</source>
      <translation>参考语料库中含有该术语的文档数。</translation>
    </message>
    <message>
      <source>How often the term occurs in the documents, inside longer terms too.</source>
      <translation>术语在文档中出现的次数，包括出现在更长术语中的次数。</translation>
    </message>
    <message>
      <source>IDF</source>
      <translation>IDF</translation>
    </message>
    <message>
      <source>IDF is turned off in the options.</source>
      <translation>已在选项中关闭 IDF。</translation>
    </message>
    <message>
      <source>Ignore (Del)</source>
      <translation>忽略 (Del)</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>Import an Edited Glossary</source>
      <translation>导入修改后的术语表</translation>
    </message>
    <message>
      <source>Import an Edited Glossary…</source>
      <translation>导入修改后的术语表…</translation>
    </message>
    <message>
      <source>Import into the Termbase</source>
      <translation>导入术语库</translation>
    </message>
    <message>
      <source>Import {name}</source>
      <translation>导入 {name}</translation>
    </message>
    <message>
      <source>Imported {name}. Terms changed: {count:,}.</source>
      <translation>已导入 {name}，更改了 {count:,} 条术语。</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <source>In an attached glossary</source>
      <translation>在附加的术语表中</translation>
    </message>
    <message>
      <source>In brackets</source>
      <translation>括号注释</translation>
    </message>
    <message>
      <source>In more than {count:,} segments, only a thorough check finds all inconsistent terms.</source>
      <translation>句段超过 {count:,} 个时，只有彻底检查才能找出全部不一致的术语。</translation>
    </message>
    <message>
      <source>In no attached glossary</source>
      <translation>不在任何附加的术语表中</translation>
    </message>
    <message>
      <source>In the corpus</source>
      <translation>语料库用例</translation>
    </message>
    <message>
      <source>In the corpus {name}: {notice}</source>
      <translation>语料库 {name}：{notice}</translation>
    </message>
    <message>
      <source>In the table</source>
      <translation>在表格中</translation>
    </message>
    <message>
      <source>In the termbase</source>
      <translation>术语库中的译法</translation>
    </message>
    <message>
      <source>In {other}, but read as {language}, so terms are wrong or missing: {names}. Open these files separately.</source>
      <translation>以下文件为{other}，却按{language}读取，术语会有错漏：{names}。请单独打开这些文件。</translation>
    </message>
    <message>
      <source>Inconsistent</source>
      <translation>不一致</translation>
    </message>
    <message>
      <source>Indexing the corpus: {done:,} of {total:,} files</source>
      <translation>正在为语料库建立索引：{done:,} / {total:,} 个文件</translation>
    </message>
    <message>
      <source>Inverse document frequency: high when the term is rare in the reference corpus.</source>
      <translation>逆文档频率：术语在参考语料库中越少见，数值越高。</translation>
    </message>
    <message>
      <source>Issue</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Issues</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Issues: {count:,}</source>
      <translation>问题：{count:,} 处</translation>
    </message>
    <message>
      <source>It is in {count:,} of the {documents:,} documents of “{corpus}”.</source>
      <translation>“{corpus}”共 {documents:,} 篇文档，其中 {count:,} 篇含有该词。</translation>
    </message>
    <message>
      <source>It looks like a fragment or an everyday phrase.</source>
      <translation>它看起来像片段或日常用语。</translation>
    </message>
    <message>
      <source>Italian</source>
      <translation>意大利语</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>日语</translation>
    </message>
    <message>
      <source>Judging terms</source>
      <translation>正在判别术语</translation>
    </message>
    <message>
      <source>Just start typing. A translation accepts the term.</source>
      <translation>直接输入即可。填写译文即表示接受该术语。</translation>
    </message>
    <message>
      <source>Just type</source>
      <translation>直接输入</translation>
    </message>
    <message>
      <source>Keep Both</source>
      <translation>两者都保留</translation>
    </message>
    <message>
      <source>Keep spellings that differ in case apart</source>
      <translation>区分大小写</translation>
    </message>
    <message>
      <source>Keep the Termbase’s</source>
      <translation>保留术语库中的</translation>
    </message>
    <message>
      <source>Keyboard Shortcuts</source>
      <translation>键盘快捷键</translation>
    </message>
    <message>
      <source>Keyness</source>
      <translation>关键性</translation>
    </message>
    <message>
      <source>Keyness and the document filters need a corpus, so they were not applied.</source>
      <translation>关键性和文档数筛选需要语料库，因此未生效。</translation>
    </message>
    <message>
      <source>Keyness by chi-square (needs a corpus)</source>
      <translation>关键性：卡方值（需要语料库）</translation>
    </message>
    <message>
      <source>Keyness by chi-square, which favours rare terms more than log-likelihood does.</source>
      <translation>按卡方值计算的关键性，比对数似然比更偏重少见的术语。</translation>
    </message>
    <message>
      <source>Keyness by log-likelihood (needs a corpus)</source>
      <translation>关键性：对数似然比（需要语料库）</translation>
    </message>
    <message>
      <source>Known terms</source>
      <translation>已知术语</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>韩语</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Language model</source>
      <translation>语言模型</translation>
    </message>
    <message>
      <source>Language of the original</source>
      <translation>原文的语言</translation>
    </message>
    <message>
      <source>Language of the translation</source>
      <translation>译文的语言</translation>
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
      <translation>根据您的取舍，重新排列其余术语。处理约 {count} 条后效果最好。</translation>
    </message>
    <message>
      <source>Least corpus documents with the term</source>
      <translation>语料库中含该术语的最少文档数</translation>
    </message>
    <message>
      <source>Least frequency</source>
      <translation>最低频次</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>仍然离开</translation>
    </message>
    <message>
      <source>Leave out</source>
      <translation>不导入</translation>
    </message>
    <message>
      <source>Length in words</source>
      <translation>词数</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Likely terms</source>
      <translation>可能的术语</translation>
    </message>
    <message>
      <source>Likely terms only</source>
      <translation>只看可能的术语</translation>
    </message>
    <message>
      <source>List all candidates</source>
      <translation>列出全部候选</translation>
    </message>
    <message>
      <source>List of terms</source>
      <translation>术语列表</translation>
    </message>
    <message>
      <source>List the Server's Models</source>
      <translation>列出服务器上的模型</translation>
    </message>
    <message>
      <source>Local Language Model</source>
      <translation>本地语言模型</translation>
    </message>
    <message>
      <source>Location</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Log-likelihood: how much commoner the term is here than in the corpus. Negative if rarer.</source>
      <translation>对数似然比：术语在本任务中比在语料库中常见多少，更少见则为负值。</translation>
    </message>
    <message>
      <source>Longer:</source>
      <translation>更长：</translation>
    </message>
    <message>
      <source>Looking for files</source>
      <translation>正在查找文件</translation>
    </message>
    <message>
      <source>Looking for translations…</source>
      <translation>正在查找译文…</translation>
    </message>
    <message>
      <source>Make a translation memory from an earlier translation</source>
      <translation>用以往的译文制作翻译记忆库</translation>
    </message>
    <message>
      <source>Manage Corpora…</source>
      <translation>管理语料库…</translation>
    </message>
    <message>
      <source>Mark as Undecided</source>
      <translation>标记为待定</translation>
    </message>
    <message>
      <source>Matches in the documents: {count:,}</source>
      <translation>文档中的匹配：{count:,} 处</translation>
    </message>
    <message>
      <source>Memories and Corpus…</source>
      <translation>记忆库和语料库…</translation>
    </message>
    <message>
      <source>Memories and glossaries</source>
      <translation>记忆库和术语表</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>记忆库</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>合并</translation>
    </message>
    <message>
      <source>Merge All</source>
      <translation>全部合并</translation>
    </message>
    <message>
      <source>Merge as Variants</source>
      <translation>合并为同一术语</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>缺失</translation>
    </message>
    <message>
      <source>More filters</source>
      <translation>更多筛选</translation>
    </message>
    <message>
      <source>More filters ({count})</source>
      <translation>更多筛选（{count}）</translation>
    </message>
    <message>
      <source>More languages</source>
      <translation>更多语言</translation>
    </message>
    <message>
      <source>More stop words</source>
      <translation>更多停用词</translation>
    </message>
    <message>
      <source>Most words in a term</source>
      <translation>术语最多词数</translation>
    </message>
    <message>
      <source>My Word Lists</source>
      <translation>我的词表</translation>
    </message>
    <message>
      <source>My Word Lists…</source>
      <translation>我的词表…</translation>
    </message>
    <message>
      <source>My own choice</source>
      <translation>自定义</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name of the corpus:</source>
      <translation>语料库名称：</translation>
    </message>
    <message>
      <source>Name the New Client’s Termbase</source>
      <translation>为新客户的术语库命名</translation>
    </message>
    <message>
      <source>Names only</source>
      <translation>仅专名</translation>
    </message>
    <message>
      <source>Neither {source} nor {target} is in the language of this job.</source>
      <translation>{source} 和 {target} 都不是此任务的语言。</translation>
    </message>
    <message>
      <source>Never Show Again</source>
      <translation>不再显示</translation>
    </message>
    <message>
      <source>Never show again</source>
      <translation>不再显示</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新内容</translation>
    </message>
    <message>
      <source>New Client…</source>
      <translation>新建客户…</translation>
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
      <translation>下一处存疑</translation>
    </message>
    <message>
      <source>Next Pane</source>
      <translation>下一个窗格</translation>
    </message>
    <message>
      <source>Next Undecided Term</source>
      <translation>下一个待定术语</translation>
    </message>
    <message>
      <source>No Client</source>
      <translation>无客户</translation>
    </message>
    <message>
      <source>No counterpart</source>
      <translation>无对应句</translation>
    </message>
    <message>
      <source>No document in the corpus shares a word with this job.</source>
      <translation>语料库中没有任何文档与本任务有相同的词。</translation>
    </message>
    <message>
      <source>No document in {target} translates one in {source}.</source>
      <translation>{target} 中没有任何文档是 {source} 中文档的译文。</translation>
    </message>
    <message>
      <source>No doubtful pair is left.</source>
      <translation>已没有存疑的句对。</translation>
    </message>
    <message>
      <source>No duplicates were found.</source>
      <translation>未发现重复项。</translation>
    </message>
    <message>
      <source>No issues were found.</source>
      <translation>未发现问题。</translation>
    </message>
    <message>
      <source>No longer found</source>
      <translation>已不再出现</translation>
    </message>
    <message>
      <source>No model server is running on port {port} of this computer.</source>
      <translation>本机的 {port} 端口上没有正在运行的模型服务器。</translation>
    </message>
    <message>
      <source>No names</source>
      <translation>不含专名</translation>
    </message>
    <message>
      <source>No new suggestions: {reason}</source>
      <translation>未能更新译文建议：{reason}</translation>
    </message>
    <message>
      <source>No row matches, but the documents have “{text}”. Press Enter to add it as a term.</source>
      <translation>没有匹配的行，但文档中有“{text}”。按 Enter 键可将其添加为术语。</translation>
    </message>
    <message>
      <source>No suggestion is taken automatically until every attachment can be read.</source>
      <translation>在所有附件都能读取之前，不会自动采用任何建议。</translation>
    </message>
    <message>
      <source>No term in the table needs a draft. Select several terms to draft them anyway.</source>
      <translation>表中没有需要起草的术语。如仍要起草，请选择多个术语。</translation>
    </message>
    <message>
      <source>No term is accepted yet, so there is nothing to send.</source>
      <translation>还没有已接受的术语，没有可发送的内容。</translation>
    </message>
    <message>
      <source>No term matches the filters.</source>
      <translation>没有符合筛选条件的术语。</translation>
    </message>
    <message>
      <source>No term starts or ends with one of them.</source>
      <translation>术语不会以这些词开头或结尾。</translation>
    </message>
    <message>
      <source>No terms were found.</source>
      <translation>未找到术语。</translation>
    </message>
    <message>
      <source>No translation memory is cached.</source>
      <translation>没有已缓存的翻译记忆库。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>None of the glossary's terms occurs in {name}.</source>
      <translation>术语表中的术语都没有在 {name} 中出现。</translation>
    </message>
    <message>
      <source>Normalise TF-IDF</source>
      <translation>TF-IDF 归一化</translation>
    </message>
    <message>
      <source>Not found in the documents</source>
      <translation>文档中未出现</translation>
    </message>
    <message>
      <source>Not rejected</source>
      <translation>未拒绝</translation>
    </message>
    <message>
      <source>Not searched, because unreadable: {names}</source>
      <translation>因无法读取而未检索：{names}</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Note:</source>
      <translation>备注：</translation>
    </message>
    <message>
      <source>Note: {text}</source>
      <translation>备注：{text}</translation>
    </message>
    <message>
      <source>Nothing is saved yet. Keep Both leaves the preferred translation, and admits the new one.</source>
      <translation>尚未保存任何内容。“两者都保留”会保留首选译法，并把新译法设为允许。</translation>
    </message>
    <message>
      <source>Nothing leaves this computer.</source>
      <translation>所有内容都不会离开这台电脑。</translation>
    </message>
    <message>
      <source>Nothing was saved, since no row is left. {reason}</source>
      <translation>没有可导出的行，因此未保存。{reason}</translation>
    </message>
    <message>
      <source>Nothing was sent: “{text}” is forbidden for {term}. Change the translation, or its status in the termbase.</source>
      <translation>未发送任何内容：“{text}”是 {term} 的禁用译法。请修改译文，或在术语库中更改其状态。</translation>
    </message>
    <message>
      <source>Notices</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>OCR is turned off.</source>
      <translation>OCR 已关闭。</translation>
    </message>
    <message>
      <source>Occurrences</source>
      <translation>出现位置</translation>
    </message>
    <message>
      <source>Occurrences: {count:,}</source>
      <translation>出现 {count:,} 次</translation>
    </message>
    <message>
      <source>Occurrences: {count:,}, in {words:,} words of text.</source>
      <translation>全文共 {words:,} 个词，该术语出现 {count:,} 次。</translation>
    </message>
    <message>
      <source>Old</source>
      <translation>原内容</translation>
    </message>
    <message>
      <source>OmegaT glossary</source>
      <translation>OmegaT 词汇表</translation>
    </message>
    <message>
      <source>One on each line</source>
      <translation>每行一个</translation>
    </message>
    <message>
      <source>Only if the file is a source document</source>
      <translation>仅当文件是原文文档时需要</translation>
    </message>
    <message>
      <source>Only the first {count} sentences are shown.</source>
      <translation>只显示前 {count} 句。</translation>
    </message>
    <message>
      <source>Only these terms</source>
      <translation>仅限这些术语</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open Documents…</source>
      <translation>打开文档…</translation>
    </message>
    <message>
      <source>Open Folder…</source>
      <translation>打开文件夹…</translation>
    </message>
    <message>
      <source>Open Recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <source>Open a Folder of Documents</source>
      <translation>打开文档所在的文件夹</translation>
    </message>
    <message>
      <source>Open a Termbase</source>
      <translation>打开术语库</translation>
    </message>
    <message>
      <source>Open a Termbase…</source>
      <translation>打开术语库…</translation>
    </message>
    <message>
      <source>Open the Termbase</source>
      <translation>打开术语库</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>选项</translation>
    </message>
    <message>
      <source>Options…</source>
      <translation>选项…</translation>
    </message>
    <message>
      <source>Or try a sample:</source>
      <translation>或试用示例：</translation>
    </message>
    <message>
      <source>Organization</source>
      <translation>机构名</translation>
    </message>
    <message>
      <source>Original</source>
      <translation>原文</translation>
    </message>
    <message>
      <source>Other language</source>
      <translation>其他语言</translation>
    </message>
    <message>
      <source>Other name</source>
      <translation>其他专名</translation>
    </message>
    <message>
      <source>Pages of {name} that have no readable text, as in a scan, were not read: {pages}. {reason}</source>
      <translation>{name} 中以下页面没有可读文本（如扫描页），未予读取：{pages}。{reason}</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>句对</translation>
    </message>
    <message>
      <source>Pairs: {count:,}. Doubtful: {doubtful:,}. Without a counterpart: {unpaired:,}.</source>
      <translation>句对：{count:,} 个。存疑：{doubtful:,} 个。无对应句：{unpaired:,} 个。</translation>
    </message>
    <message>
      <source>Part of speech</source>
      <translation>词性</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Paste Text</source>
      <translation>粘贴文本</translation>
    </message>
    <message>
      <source>Paste Text as a Document</source>
      <translation>将文本粘贴为文档</translation>
    </message>
    <message>
      <source>Pasted text {number}</source>
      <translation>粘贴的文本 {number}</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>人名</translation>
    </message>
    <message>
      <source>Phrase TMS term base</source>
      <translation>Phrase TMS 术语库</translation>
    </message>
    <message>
      <source>Point the corpus at the place that its folder has moved to</source>
      <translation>文件夹移动后，为语料库指定新位置</translation>
    </message>
    <message>
      <source>Portuguese</source>
      <translation>葡萄牙语</translation>
    </message>
    <message>
      <source>Portuguese (Brazil)</source>
      <translation>葡萄牙语（巴西）</translation>
    </message>
    <message>
      <source>Portuguese (Portugal)</source>
      <translation>葡萄牙语（葡萄牙）</translation>
    </message>
    <message>
      <source>Prefer the New One</source>
      <translation>以新译法为首选</translation>
    </message>
    <message>
      <source>Preferred</source>
      <translation>首选</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>上一处</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Project</source>
      <translation>项目</translation>
    </message>
    <message>
      <source>Put a cursor inside the text, where the second pair starts.</source>
      <translation>请把光标放在文本中第二个句对开始的位置。</translation>
    </message>
    <message>
      <source>Put each confident suggestion in the Translation column</source>
      <translation>将有把握的建议直接填入译文列</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Rank by</source>
      <translation>排名依据</translation>
    </message>
    <message>
      <source>Ranking</source>
      <translation>默认排名</translation>
    </message>
    <message>
      <source>Ranking terms</source>
      <translation>正在为术语排名</translation>
    </message>
    <message>
      <source>Re&amp;move…</source>
      <translation>移除(&amp;M)…</translation>
    </message>
    <message>
      <source>Re&amp;name…</source>
      <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
      <source>Re-rank</source>
      <translation>重排</translation>
    </message>
    <message>
      <source>Re-rank the Rest</source>
      <translation>重排其余术语</translation>
    </message>
    <message>
      <source>Read as {language}: {names}.</source>
      <translation>按{language}读取：{names}。</translation>
    </message>
    <message>
      <source>Read scans and pictures by OCR</source>
      <translation>用 OCR 识别扫描件和图片</translation>
    </message>
    <message>
      <source>Read what was added or changed, and drop what is gone</source>
      <translation>读取新增和修改的文件，去掉已删除的文件</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>读取</translation>
    </message>
    <message>
      <source>Reading {name}</source>
      <translation>正在读取 {name}</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Recent files</source>
      <translation>最近的文件</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Redo {action}</source>
      <translation>重做“{action}”</translation>
    </message>
    <message>
      <source>Redone: {action}</source>
      <translation>已重做：{action}</translation>
    </message>
    <message>
      <source>Ref. docs</source>
      <translation>参考文档数</translation>
    </message>
    <message>
      <source>Reference Corpora</source>
      <translation>参考语料库</translation>
    </message>
    <message>
      <source>Reference Corpora…</source>
      <translation>参考语料库…</translation>
    </message>
    <message>
      <source>Reference corpora</source>
      <translation>参考语料库</translation>
    </message>
    <message>
      <source>Reference corpus</source>
      <translation>参考语料库</translation>
    </message>
    <message>
      <source>Refreshed</source>
      <translation>刷新时间</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>已拒绝</translation>
    </message>
    <message>
      <source>Rejected here, and hidden in later jobs. Edit the list in Tools → My Word Lists.</source>
      <translation>已拒绝，今后的任务中也不再显示。可在“工具 → 我的词表”中修改。</translation>
    </message>
    <message>
      <source>Related terms</source>
      <translation>相关术语</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove from the List…</source>
      <translation>从列表中移除…</translation>
    </message>
    <message>
      <source>Remove the Term</source>
      <translation>移除此术语</translation>
    </message>
    <message>
      <source>Remove the corpus {name}? TermExtract's copy of its text is erased. Your files are not touched.</source>
      <translation>要移除语料库 {name} 吗？TermExtract 保存的文本副本将被清除，您的文件不受影响。</translation>
    </message>
    <message>
      <source>Remove {name} from the list of clients? No file is deleted.</source>
      <translation>要把 {name} 从客户列表中移除吗？不会删除任何文件。</translation>
    </message>
    <message>
      <source>Rename Corpus</source>
      <translation>重命名语料库</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Replace the current term with it</source>
      <translation>用它替换当前术语</translation>
    </message>
    <message>
      <source>Restore (Del)</source>
      <translation>恢复 (Del)</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Rows left out because DeepL needs a translation: {count:,}.</source>
      <translation>DeepL 要求每条都有译文，已略去 {count:,} 行。</translation>
    </message>
    <message>
      <source>Rows left out because DeepL takes at most 1,024 bytes a side: {count:,}.</source>
      <translation>DeepL 限制原文和译文各不超过 1,024 字节，已略去 {count:,} 行。</translation>
    </message>
    <message>
      <source>Rows left out because DeepL takes each term once: {count:,}.</source>
      <translation>DeepL 不允许术语重复，已略去 {count:,} 行。</translation>
    </message>
    <message>
      <source>Rows left out because Trados would split the term at its |: {count:,}.</source>
      <translation>Trados 会在 | 处拆开术语，已略去 {count:,} 行。</translation>
    </message>
    <message>
      <source>Russian</source>
      <translation>俄语</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save As…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>Save My Edit</source>
      <translation>保存我的修改</translation>
    </message>
    <message>
      <source>Save Project</source>
      <translation>保存项目</translation>
    </message>
    <message>
      <source>Save Project As…</source>
      <translation>项目另存为…</translation>
    </message>
    <message>
      <source>Save Report</source>
      <translation>保存报告</translation>
    </message>
    <message>
      <source>Save Report…</source>
      <translation>保存报告…</translation>
    </message>
    <message>
      <source>Save as Excel…</source>
      <translation>另存为 Excel…</translation>
    </message>
    <message>
      <source>Save as TMX…</source>
      <translation>另存为 TMX…</translation>
    </message>
    <message>
      <source>Save the Alignment</source>
      <translation>保存对齐结果</translation>
    </message>
    <message>
      <source>Saved {name}.</source>
      <translation>已保存 {name}。</translation>
    </message>
    <message>
      <source>Saving the corpus</source>
      <translation>正在保存语料库</translation>
    </message>
    <message>
      <source>Saving the termbase</source>
      <translation>正在保存术语库</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>分数</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>评分</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Search terms</source>
      <translation>搜索术语</translation>
    </message>
    <message>
      <source>Searching the corpus</source>
      <translation>正在搜索语料库</translation>
    </message>
    <message>
      <source>Searching the corpus…</source>
      <translation>正在搜索语料库…</translation>
    </message>
    <message>
      <source>Segment</source>
      <translation>句段</translation>
    </message>
    <message>
      <source>Segments: {segments:,}. Issues: {issues:,}. Ignored: {ignored:,}.</source>
      <translation>句段：{segments:,} 个。问题：{issues:,} 处。已忽略：{ignored:,} 处。</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>全选</translation>
    </message>
    <message>
      <source>Select a term to see how the corpus uses it.</source>
      <translation>选择一个术语，查看它在语料库中的用法。</translation>
    </message>
    <message>
      <source>Select a term to see how your memories and glossaries translate it.</source>
      <translation>选择一个术语，查看它在您的记忆库和术语表中的译法。</translation>
    </message>
    <message>
      <source>Select the words that translate “{term}”.</source>
      <translation>请选中“{term}”对应的译文。</translation>
    </message>
    <message>
      <source>Select words in a sentence to add them as a term.</source>
      <translation>在句子中选中文字，即可添加为术语。</translation>
    </message>
    <message>
      <source>Send Accepted Terms to the Termbase</source>
      <translation>将已接受的术语发送到术语库</translation>
    </message>
    <message>
      <source>Sending the accepted terms…</source>
      <translation>正在发送已接受的术语…</translation>
    </message>
    <message>
      <source>Sent to {name}.</source>
      <translation>已发送到 {name}。</translation>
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
      <translation>句对</translation>
    </message>
    <message>
      <source>Sentences behind the suggestion</source>
      <translation>建议所依据的句子</translation>
    </message>
    <message>
      <source>Sentences in the corpus</source>
      <translation>语料库中的句子</translation>
    </message>
    <message>
      <source>Sentences without a counterpart, left out of the TMX: {count:,}.</source>
      <translation>因无对应句而未写入 TMX 的句子：{count:,} 个。</translation>
    </message>
    <message>
      <source>Set Up a Local Model…</source>
      <translation>设置本地模型…</translation>
    </message>
    <message>
      <source>Several cached translation memories are called {name}: give the whole path.</source>
      <translation>有多个已缓存的翻译记忆库名为 {name}：请提供完整路径。</translation>
    </message>
    <message>
      <source>Sheet “{sheet}” of {name} was skipped, since it has one column and no header.</source>
      <translation>已跳过 {name} 的工作表“{sheet}”，因为它只有一列且没有表头。</translation>
    </message>
    <message>
      <source>Sheet “{sheet}” of {name} was skipped, since it is hidden.</source>
      <translation>已跳过 {name} 的工作表“{sheet}”，因为它是隐藏的。</translation>
    </message>
    <message>
      <source>Sheet “{sheet}” of {name} was skipped. {cause}</source>
      <translation>已跳过 {name} 的工作表“{sheet}”。{cause}</translation>
    </message>
    <message>
      <source>Short for {full_form}</source>
      <translation>全称为 {full_form}</translation>
    </message>
    <message>
      <source>Shorter:</source>
      <translation>更短：</translation>
    </message>
    <message>
      <source>Show All Concepts</source>
      <translation>显示全部概念</translation>
    </message>
    <message>
      <source>Show Folder</source>
      <translation>打开所在文件夹</translation>
    </message>
    <message>
      <source>Show all {count:,}</source>
      <translation>查看全部 {count:,} 条</translation>
    </message>
    <message>
      <source>Show ignored</source>
      <translation>显示已忽略的</translation>
    </message>
    <message>
      <source>Show or hide the columns Score, TF, IDF and TF-IDF.</source>
      <translation>显示或隐藏分数、TF、IDF 和 TF-IDF 各列。</translation>
    </message>
    <message>
      <source>Similar documents</source>
      <translation>相似文档</translation>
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
      <translation>已跳过</translation>
    </message>
    <message>
      <source>Skipped file</source>
      <translation>跳过的文件</translation>
    </message>
    <message>
      <source>Skipped files</source>
      <translation>跳过的文件</translation>
    </message>
    <message>
      <source>Skipped: {reason}</source>
      <translation>已跳过：{reason}</translation>
    </message>
    <message>
      <source>Some text of {name} was not read (pages: {pages}). It is illegible, or in a script that OCR cannot read, such as Korean, Cyrillic, Greek, Arabic, Hebrew or Thai.</source>
      <translation>{name} 中有部分文字未能读取（页码：{pages}）。这些文字模糊不清，或属于 OCR 无法识别的文字，如韩文、西里尔文、希腊文、阿拉伯文、希伯来文或泰文。</translation>
    </message>
    <message>
      <source>Sort By</source>
      <translation>排序方式</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>原文</translation>
    </message>
    <message>
      <source>Source language</source>
      <translation>源语言</translation>
    </message>
    <message>
      <source>Spanish</source>
      <translation>西班牙语</translation>
    </message>
    <message>
      <source>Spanish (Mexico)</source>
      <translation>西班牙语（墨西哥）</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>拆分</translation>
    </message>
    <message>
      <source>Split Variants</source>
      <translation>拆分已合并的术语</translation>
    </message>
    <message>
      <source>Split the Pair</source>
      <translation>拆分句对</translation>
    </message>
    <message>
      <source>Split…</source>
      <translation>拆分…</translation>
    </message>
    <message>
      <source>Starting…</source>
      <translation>正在准备…</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Status: {status}</source>
      <translation>状态：{status}</translation>
    </message>
    <message>
      <source>Still to translate</source>
      <translation>尚待翻译</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop indexing? What has been read is kept, and a refresh goes on from there.</source>
      <translation>要停止建立索引吗？已读取的内容会保留，刷新时将从中断处继续。</translation>
    </message>
    <message>
      <source>Stop words</source>
      <translation>停用词</translation>
    </message>
    <message>
      <source>Suggest from documents and their translations</source>
      <translation>从文档及其译文中获取建议</translation>
    </message>
    <message>
      <source>Suggest translations from</source>
      <translation>译文建议的来源</translation>
    </message>
    <message>
      <source>Suggested translations</source>
      <translation>建议的译文</translation>
    </message>
    <message>
      <source>Suggesting translations</source>
      <translation>正在生成译文建议</translation>
    </message>
    <message>
      <source>Suggestions</source>
      <translation>译文建议</translation>
    </message>
    <message>
      <source>Suggestions are still being collected. Try again when they have arrived.</source>
      <translation>仍在收集建议，请稍后再试。</translation>
    </message>
    <message>
      <source>Synonyms: {language}</source>
      <translation>同义词：{language}</translation>
    </message>
    <message>
      <source>TBX term base</source>
      <translation>TBX 术语库</translation>
    </message>
    <message>
      <source>TF</source>
      <translation>TF</translation>
    </message>
    <message>
      <source>TF × IDF × termhood: frequent here, rare elsewhere, and term-like.</source>
      <translation>TF × IDF × 术语度：本文常见、别处少见、形似术语的词得分高。</translation>
    </message>
    <message>
      <source>TF × IDF, divided by the length of the whole list’s vector, × termhood.</source>
      <translation>TF × IDF，除以整个列表的向量长度，再乘以术语度。</translation>
    </message>
    <message>
      <source>TF × IDF: high when a term is common here and rare elsewhere.</source>
      <translation>TF × IDF：术语在本文中常见而在别处少见时，数值较高。</translation>
    </message>
    <message>
      <source>TF-IDF</source>
      <translation>TF-IDF</translation>
    </message>
    <message>
      <source>Tab-separated text</source>
      <translation>制表符分隔文本</translation>
    </message>
    <message>
      <source>Take</source>
      <translation>采用</translation>
    </message>
    <message>
      <source>Take Suggestion {number}</source>
      <translation>采用第 {number} 条建议</translation>
    </message>
    <message>
      <source>Take Suggestions</source>
      <translation>采用建议</translation>
    </message>
    <message>
      <source>Take the Drafted Definition</source>
      <translation>采用起草的定义</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>译文</translation>
    </message>
    <message>
      <source>Target language</source>
      <translation>目标语言</translation>
    </message>
    <message>
      <source>Te&amp;rm</source>
      <translation>术语(&amp;R)</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>术语</translation>
    </message>
    <message>
      <source>Term extraction and glossary building for translators. It never uses the internet.</source>
      <translation>面向译者的术语提取与术语表制作工具，从不连接互联网。</translation>
    </message>
    <message>
      <source>Term frequency: the weight of how often the term occurs here.</source>
      <translation>词频权重：由术语在本任务中的出现次数算出。</translation>
    </message>
    <message>
      <source>Term:</source>
      <translation>术语：</translation>
    </message>
    <message>
      <source>TermExtract keeps an aligned copy of each memory or glossary that you attach, so that the next job starts at once. A copy is used only for jobs that its file is attached to.</source>
      <translation>对于您附加过的每个记忆库或术语表，TermExtract 都会保留一份对齐后的副本，下次即可直接使用。副本只用于附加了该文件的任务。</translation>
    </message>
    <message>
      <source>TermExtract project</source>
      <translation>TermExtract 项目</translation>
    </message>
    <message>
      <source>TermExtract ran into a bug. The changes that you made before it are saved.</source>
      <translation>TermExtract 遇到了程序错误。此前所做的更改均已保存。</translation>
    </message>
    <message>
      <source>Termbase</source>
      <translation>术语库</translation>
    </message>
    <message>
      <source>Termbases</source>
      <translation>术语库</translation>
    </message>
    <message>
      <source>Termhood</source>
      <translation>术语度</translation>
    </message>
    <message>
      <source>Termhood × TF-IDF. The best candidates score highest.</source>
      <translation>术语度 × TF-IDF。越好的候选词得分越高。</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>术语</translation>
    </message>
    <message>
      <source>Terms and translations</source>
      <translation>术语和译文</translation>
    </message>
    <message>
      <source>Terms that {name} changes: {count:,}</source>
      <translation>{name} 更改的术语：{count:,} 个</translation>
    </message>
    <message>
      <source>Terms, in the table’s order</source>
      <translation>导出范围（按表格当前顺序）</translation>
    </message>
    <message>
      <source>Text in {other} was read as {language}, so its terms are wrong or missing.</source>
      <translation>{other}文本被按{language}读取，其术语会有错漏。</translation>
    </message>
    <message>
      <source>The attached files have no permitted translation of this term.</source>
      <translation>附加的文件中没有此术语的可用译法。</translation>
    </message>
    <message>
      <source>The attached files have no translation of this term.</source>
      <translation>附加的文件中没有该术语的译文。</translation>
    </message>
    <message>
      <source>The background process stopped, perhaps for lack of memory. Nothing was lost: try again.</source>
      <translation>后台进程已停止，可能是内存不足。数据没有丢失，请重试。</translation>
    </message>
    <message>
      <source>The best candidates</source>
      <translation>最佳候选</translation>
    </message>
    <message>
      <source>The client is now {name}.</source>
      <translation>当前客户为 {name}。</translation>
    </message>
    <message>
      <source>The clipboard holds no text. Copy some, then paste again.</source>
      <translation>剪贴板中没有文本。请先复制，再粘贴。</translation>
    </message>
    <message>
      <source>The corpus does not use “{term}”.</source>
      <translation>语料库中没有出现“{term}”。</translation>
    </message>
    <message>
      <source>The corpus {name} has been removed.</source>
      <translation>语料库 {name} 已被移除。</translation>
    </message>
    <message>
      <source>The corpus {name} is empty: it holds no text that can be read.</source>
      <translation>语料库 {name} 是空的，其中没有可读取的文本。</translation>
    </message>
    <message>
      <source>The corpus {name} is in another language than this job, so it says little about its terms.</source>
      <translation>语料库 {name} 与本任务的语言不同，参考价值不大。</translation>
    </message>
    <message>
      <source>The corpus {name} is not fully indexed yet. Refresh it to go on.</source>
      <translation>语料库 {name} 的索引尚未建完，请刷新以继续。</translation>
    </message>
    <message>
      <source>The corpus {name} is too small to say much (documents: {documents:,}, words: {words:,}).</source>
      <translation>语料库 {name} 太小，参考价值有限（{documents:,} 篇文档，{words:,} 个词）。</translation>
    </message>
    <message>
      <source>The details are in {path}. That log holds none of your text, and is sent nowhere.</source>
      <translation>详情见 {path}。该日志不含您的任何文本，也不会发送到任何地方。</translation>
    </message>
    <message>
      <source>The dictionary for {language} is not installed. Run pip install ".[{extra}]" in TermExtract’s folder.</source>
      <translation>尚未安装{language}词典。请在 TermExtract 的文件夹中运行 pip install ".[{extra}]"。</translation>
    </message>
    <message>
      <source>The encoding of {name} is uncertain: it was read as {encoding}. If its text is garbled, choose another (--encoding).</source>
      <translation>{name} 的编码不确定，已按 {encoding} 读取。如有乱码，请选择其他编码（--encoding）。</translation>
    </message>
    <message>
      <source>The evidence is thin: read the sentences before you take it.</source>
      <translation>依据不足，采用前请先看看例句。</translation>
    </message>
    <message>
      <source>The file’s first rows</source>
      <translation>文件的前几行</translation>
    </message>
    <message>
      <source>The first row is a header</source>
      <translation>第一行是表头</translation>
    </message>
    <message>
      <source>The first {count:,} matches in the documents</source>
      <translation>文档中的前 {count:,} 处匹配</translation>
    </message>
    <message>
      <source>The folder of the corpus {name} cannot be reached: {folder}.</source>
      <translation>无法访问语料库 {name} 的文件夹：{folder}。</translation>
    </message>
    <message>
      <source>The glossary is still being written. Leave without it?</source>
      <translation>术语表尚未写完。要放弃导出并离开吗？</translation>
    </message>
    <message>
      <source>The highlighted text becomes the first pair. Up and Down move the cursor by a sentence, Left and Right by a character, and Tab changes sides.</source>
      <translation>高亮的文本将成为第一个句对。上下键按句移动光标，左右键按字移动，Tab 键切换原文和译文。</translation>
    </message>
    <message>
      <source>The imported wording now comes first.</source>
      <translation>导入的译法现已排在首位。</translation>
    </message>
    <message>
      <source>The index of the corpus {name} is damaged. Refresh the corpus to build it again.</source>
      <translation>语料库 {name} 的索引已损坏，请刷新语料库以重建索引。</translation>
    </message>
    <message>
      <source>The language model drafted {count:,} of {total:,} terms.</source>
      <translation>语言模型已起草 {count:,} 个术语，共 {total:,} 个。</translation>
    </message>
    <message>
      <source>The language model's replies are not in the requested format.</source>
      <translation>语言模型的回复不符合要求的格式。</translation>
    </message>
    <message>
      <source>The languages of the translation are not recognized. Choose them, and check again.</source>
      <translation>无法识别译文文件的语言。请选择语言后重新检查。</translation>
    </message>
    <message>
      <source>The model server answered with HTTP status {status}.</source>
      <translation>模型服务器返回了 HTTP 状态 {status}。</translation>
    </message>
    <message>
      <source>The model server closed the connection, or does not speak HTTP.</source>
      <translation>模型服务器关闭了连接，或不支持 HTTP。</translation>
    </message>
    <message>
      <source>The model server did not answer within {seconds:g} seconds.</source>
      <translation>模型服务器在 {seconds:g} 秒内没有响应。</translation>
    </message>
    <message>
      <source>The model server lists no models.</source>
      <translation>模型服务器上没有任何模型。</translation>
    </message>
    <message>
      <source>The report is saved.</source>
      <translation>报告已保存。</translation>
    </message>
    <message>
      <source>The rows shown, except the rejected ones ({count:,})</source>
      <translation>当前显示的行，不含已拒绝的（{count:,}）</translation>
    </message>
    <message>
      <source>The selected rows ({count:,})</source>
      <translation>选中的行（{count:,}）</translation>
    </message>
    <message>
      <source>The sentence that is exported. Sorts in document order.</source>
      <translation>随术语导出的句子。按在文档中的先后排序。</translation>
    </message>
    <message>
      <source>The sheet {sheet} of {name} was not read, since it lacks the chosen columns.</source>
      <translation>{name} 的工作表 {sheet} 没有所选的列，未予读取。</translation>
    </message>
    <message>
      <source>The sides of {name} are swapped, so its second column was read as the source.</source>
      <translation>{name} 的原文与译文位置颠倒，因此已将第二列作为原文读取。</translation>
    </message>
    <message>
      <source>The sides of {name} are swapped: its source should be {expected}, but is {actual}.</source>
      <translation>{name} 的原文和译文颠倒了：原文应为{expected}，实际为{actual}。</translation>
    </message>
    <message>
      <source>The source language. Choose another to find the terms again.</source>
      <translation>源语言。选择其他语言即可重新提取术语。</translation>
    </message>
    <message>
      <source>The term as the documents most often spell it.</source>
      <translation>术语在文档中最常见的写法。</translation>
    </message>
    <message>
      <source>The termbase’s wording stays first, and the imported one was added after it. Statuses were kept.</source>
      <translation>术语库中的译法仍排在首位，导入的译法加在其后。状态保持不变。</translation>
    </message>
    <message>
      <source>The termbase’s wording was kept, and the imported one left out.</source>
      <translation>已保留术语库中的译法，未采用导入的译法。</translation>
    </message>
    <message>
      <source>The terms of these glossaries are marked in the list, and a filter hides them.</source>
      <translation>这些术语表中的术语会在列表中标出，也可以通过筛选隐藏。</translation>
    </message>
    <message>
      <source>The undecided terms are now ordered by what you accepted and rejected.</source>
      <translation>已根据您的取舍重新排列待定术语。</translation>
    </message>
    <message>
      <source>The window cannot open, since a library is missing: {cause}</source>
      <translation>缺少程序库，无法打开窗口：{cause}</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>There is already a corpus named {name}.</source>
      <translation>已有名为 {name} 的语料库。</translation>
    </message>
    <message>
      <source>There is no corpus named {name}.</source>
      <translation>没有名为 {name} 的语料库。</translation>
    </message>
    <message>
      <source>There is no corpus yet. Add a folder: its subfolders are read too.</source>
      <translation>还没有语料库。请添加一个文件夹，其子文件夹也会一并读取。</translation>
    </message>
    <message>
      <source>There is no corpus yet. Make one with: termextract corpus add NAME FOLDER</source>
      <translation>还没有语料库。可用此命令创建：termextract corpus add NAME FOLDER</translation>
    </message>
    <message>
      <source>There is no document to read.</source>
      <translation>没有可读取的文档。</translation>
    </message>
    <message>
      <source>There is no neighboring pair in the same document.</source>
      <translation>同一文档中没有相邻的句对。</translation>
    </message>
    <message>
      <source>There is no program to open {path} with.</source>
      <translation>没有可以打开 {path} 的程序。</translation>
    </message>
    <message>
      <source>There is no screen for the window, so the sample's terms are printed instead.</source>
      <translation>没有可显示窗口的屏幕，改为输出示例中的术语。</translation>
    </message>
    <message>
      <source>There is no screen for the window, so the terms are printed instead.</source>
      <translation>没有可显示窗口的屏幕，改为直接输出术语。</translation>
    </message>
    <message>
      <source>There is not enough memory. Close other programs and try again.</source>
      <translation>内存不足。请关闭其他程序后重试。</translation>
    </message>
    <message>
      <source>These exact terms are hidden, but not longer ones.</source>
      <translation>只隐藏这些词本身，不影响包含它们的更长术语。</translation>
    </message>
    <message>
      <source>These statuses are unknown, so their terms keep the status they had: {statuses}.</source>
      <translation>无法识别以下状态，相应术语保持原有状态：{statuses}。</translation>
    </message>
    <message>
      <source>They are attached, with the termbase, to every job for this client.</source>
      <translation>它们会与术语库一起附加到此客户的每个任务。</translation>
    </message>
    <message>
      <source>They make one list. Decisions are kept when documents come and go.</source>
      <translation>这些文档合为一份术语列表。增删文档不会影响已做的取舍。</translation>
    </message>
    <message>
      <source>This alignment is open in another window.</source>
      <translation>此对齐结果已在另一个窗口中打开。</translation>
    </message>
    <message>
      <source>This glossary is over DeepL's limit of 10 MB. Export fewer rows.</source>
      <translation>此术语表超过 DeepL 的 10 MB 上限，请减少导出的行数。</translation>
    </message>
    <message>
      <source>This job has no text file, so there is no encoding to choose.</source>
      <translation>此任务没有文本文件，无需选择编码。</translation>
    </message>
    <message>
      <source>This job’s accepted terms</source>
      <translation>本任务中已接受的术语</translation>
    </message>
    <message>
      <source>This language has no tables of its own, so its terms were found in generic mode. Inflected forms are separate rows, and the list is less accurate.</source>
      <translation>此语言没有专用词表，术语是以通用模式提取的。不同的屈折形式各占一行，列表的准确度也较低。</translation>
    </message>
    <message>
      <source>This language is not supported: it is written without spaces between words.</source>
      <translation>不支持此语言：它的词与词之间没有空格。</translation>
    </message>
    <message>
      <source>This layout takes one language pair, so {languages} was left out.</source>
      <translation>此格式只支持一个语言对，因此略去了{languages}。</translation>
    </message>
    <message>
      <source>This sheet has a text and its translation side by side. Find the terms of which column?</source>
      <translation>此表格同时包含原文和译文。要提取哪一列的术语？</translation>
    </message>
    <message>
      <source>This side of the pair has no sentence to move.</source>
      <translation>句对的这一侧没有可移动的句子。</translation>
    </message>
    <message>
      <source>This termbase is empty. Import a glossary or a project, or add a concept.</source>
      <translation>此术语库是空的。请导入术语表或项目，或添加概念。</translation>
    </message>
    <message>
      <source>Times translated this way: {count:,}</source>
      <translation>此译法出现 {count:,} 次</translation>
    </message>
    <message>
      <source>To import translations, choose two languages.</source>
      <translation>要导入译文，请选择两种语言。</translation>
    </message>
    <message>
      <source>To read scans, install OCR on Python 3.14: pip install ".[ocr]" in TermExtract’s folder.</source>
      <translation>要读取扫描件，请在 Python 3.14 上安装 OCR：在 TermExtract 的文件夹中运行 pip install ".[ocr]"。</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>工具栏</translation>
    </message>
    <message>
      <source>Trados termbase</source>
      <translation>Trados 术语库</translation>
    </message>
    <message>
      <source>Translate and accept</source>
      <translation>填写译文并接受</translation>
    </message>
    <message>
      <source>Translation</source>
      <translation>译文</translation>
    </message>
    <message>
      <source>Translation memories, bilingual glossaries and earlier projects. They serve this job only.</source>
      <translation>翻译记忆库、双语术语表和以往的项目，仅用于本任务。</translation>
    </message>
    <message>
      <source>Translation memory</source>
      <translation>翻译记忆库</translation>
    </message>
    <message>
      <source>Translations are suggested from your own memories, glossaries and earlier projects.</source>
      <translation>译文建议来自您自己的记忆库、术语表和以往的项目。</translation>
    </message>
    <message>
      <source>Transliteration</source>
      <translation>音译</translation>
    </message>
    <message>
      <source>Type a translation</source>
      <translation>输入译文</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>待定</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Undo {action}</source>
      <translation>撤销“{action}”</translation>
    </message>
    <message>
      <source>Undone: {action}</source>
      <translation>已撤销：{action}</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>未完成</translation>
    </message>
    <message>
      <source>Unfinished alignments</source>
      <translation>未完成的对齐</translation>
    </message>
    <message>
      <source>Unnamed Projects…</source>
      <translation>未命名的项目…</translation>
    </message>
    <message>
      <source>Unnamed projects</source>
      <translation>未命名的项目</translation>
    </message>
    <message>
      <source>Unnamed projects stay on this computer, with their text, until you delete them.</source>
      <translation>未命名的项目连同其文本会保留在这台电脑上，直到您将其删除。</translation>
    </message>
    <message>
      <source>Untick a term to keep it as it is. Its comment is still added to its note.</source>
      <translation>取消勾选即可让术语保持原样，其意见仍会加入备注。</translation>
    </message>
    <message>
      <source>Untranslated segments, not checked: {count:,}.</source>
      <translation>未翻译因而未检查的句段：{count:,} 个。</translation>
    </message>
    <message>
      <source>Updating the corpus for this version</source>
      <translation>正在更新语料库以适配此版本</translation>
    </message>
    <message>
      <source>Use as a Memory for This Job…</source>
      <translation>用作此任务的记忆库…</translation>
    </message>
    <message>
      <source>Use for This Job</source>
      <translation>用于此任务</translation>
    </message>
    <message>
      <source>Variants</source>
      <translation>变体</translation>
    </message>
    <message>
      <source>Waiting for another TermExtract task to finish with this corpus</source>
      <translation>正在等待另一个 TermExtract 任务用完此语料库</translation>
    </message>
    <message>
      <source>What does each column hold?</source>
      <translation>每一列是什么内容？</translation>
    </message>
    <message>
      <source>Where Is the Folder of {name} Now?</source>
      <translation>{name} 的文件夹现在在哪里？</translation>
    </message>
    <message>
      <source>Where the term falls in the job</source>
      <translation>术语在全文中的分布</translation>
    </message>
    <message>
      <source>Why this score?</source>
      <translation>得分由来</translation>
    </message>
    <message>
      <source>With a forbidden translation: {count:,}</source>
      <translation>使用了禁用译法的：{count:,} 个</translation>
    </message>
    <message>
      <source>With a translation: {count:,} of {rows:,}</source>
      <translation>共 {rows:,} 条，其中 {count:,} 条已有译文</translation>
    </message>
    <message>
      <source>Without one, only inconsistent terms are listed</source>
      <translation>不指定时只列出不一致的术语</translation>
    </message>
    <message>
      <source>Word lists</source>
      <translation>词表</translation>
    </message>
    <message>
      <source>Word, PDF, PowerPoint, Excel, XLIFF, subtitles and more, in eleven languages.</source>
      <translation>支持 Word、PDF、PowerPoint、Excel、XLIFF、字幕等格式，共十一种语言。</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>词数</translation>
    </message>
    <message>
      <source>Writing the glossary</source>
      <translation>正在写入术语表</translation>
    </message>
    <message>
      <source>XLIFF, TMX, PO, a sheet of two columns, or a source document</source>
      <translation>XLIFF、TMX、PO、两列的表格，或原文文档</translation>
    </message>
    <message>
      <source>You have decided enough for “Re-rank the Rest” to learn from.</source>
      <translation>已处理的术语足够多，可以试试“重排其余术语”。</translation>
    </message>
    <message>
      <source>Your corrections to the alignment of {name} are kept.</source>
      <translation>您对 {name} 对齐结果的更正已保留。</translation>
    </message>
    <message>
      <source>Your decisions and translations are kept.</source>
      <translation>已做的取舍和译文都会保留。</translation>
    </message>
    <message>
      <source>Your earlier work on {name} is kept, unnamed.</source>
      <translation>您之前在 {name} 上的工作已保留为未命名项目。</translation>
    </message>
    <message>
      <source>Your latest changes could not be saved. Leave without them?</source>
      <translation>最近的更改未能保存。要放弃这些更改并离开吗？</translation>
    </message>
    <message>
      <source>Your own documents count too.</source>
      <translation>您自己的文档也计算在内。</translation>
    </message>
    <message>
      <source>Your own note, exported with the term.</source>
      <translation>您自己的备注，会随术语一起导出。</translation>
    </message>
    <message>
      <source>accepted terms</source>
      <translation>已接受的术语</translation>
    </message>
    <message>
      <source>admitted</source>
      <translation>允许</translation>
    </message>
    <message>
      <source>an unidentified language</source>
      <translation>未能识别的语言</translation>
    </message>
    <message>
      <source>c is the term’s frequency, T the job’s words, max the commonest word’s frequency, N the corpus’s documents and df those that hold the term.</source>
      <translation>c 是术语的频次，T 是全文词数，max 是最常见词的频次，N 是语料库的文档数，df 是其中含该术语的文档数。</translation>
    </message>
    <message>
      <source>forbidden</source>
      <translation>禁用</translation>
    </message>
    <message>
      <source>known</source>
      <translation>已知</translation>
    </message>
    <message>
      <source>memoQ term base</source>
      <translation>memoQ 术语库</translation>
    </message>
    <message>
      <source>new</source>
      <translation>新</translation>
    </message>
    <message>
      <source>not counted yet</source>
      <translation>尚未统计</translation>
    </message>
    <message>
      <source>not found</source>
      <translation>未出现</translation>
    </message>
    <message>
      <source>page {label}</source>
      <translation>第 {label} 页</translation>
    </message>
    <message>
      <source>page {label} (OCR)</source>
      <translation>第 {label} 页（OCR）</translation>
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
      <translation>幻灯片 {label}</translation>
    </message>
    <message>
      <source>weak</source>
      <translation>存疑</translation>
    </message>
    <message>
      <source>{accepted:,} accepted · {rejected:,} rejected · {left:,} left</source>
      <translation>已接受 {accepted:,} · 已拒绝 {rejected:,} · 待定 {left:,}</translation>
    </message>
    <message>
      <source>{accept} accepts · {reject} rejects · type to translate</source>
      <translation>{accept} 接受 · {reject} 拒绝 · 直接输入即可填写译文</translation>
    </message>
    <message>
      <source>{accept} accepts · {reject} rejects · {take} takes the suggestion</source>
      <translation>{accept} 接受 · {reject} 拒绝 · {take} 采用建议</translation>
    </message>
    <message>
      <source>{cause} The corpus is used as it was on {day}.</source>
      <translation>{cause}将使用 {day} 时的语料库。</translation>
    </message>
    <message>
      <source>{cause} The text that was read earlier is kept.</source>
      <translation>{cause}已保留先前读取的文本。</translation>
    </message>
    <message>
      <source>{cause} Your changes are kept in a copy: give it a name with Save As.</source>
      <translation>{cause}您的更改会保存在副本中，请用“另存为”为它命名。</translation>
    </message>
    <message>
      <source>{cause} Your latest changes are not saved. Free some space, or save the project elsewhere.</source>
      <translation>{cause}最近的更改尚未保存。请腾出空间，或将项目保存到别处。</translation>
    </message>
    <message>
      <source>{count:,} selected</source>
      <translation>已选 {count:,} 条</translation>
    </message>
    <message>
      <source>{count:,} shown</source>
      <translation>显示 {count:,} 条</translation>
    </message>
    <message>
      <source>{count} or more words</source>
      <translation>{count} 个词及以上</translation>
    </message>
    <message>
      <source>{count} words</source>
      <translation>{count} 个词</translation>
    </message>
    <message>
      <source>{encoding} is not the name of an encoding, such as UTF-8, GBK, Big5 or Windows-1252.</source>
      <translation>{encoding} 不是编码名称。编码名称如 UTF-8、GBK、Big5 或 Windows-1252。</translation>
    </message>
    <message>
      <source>{file} cannot be deleted: it is in use, or read-only.</source>
      <translation>无法删除 {file}：文件正在使用或为只读。</translation>
    </message>
    <message>
      <source>{file} cannot be erased: {cause}.</source>
      <translation>无法清除 {file}：{cause}。</translation>
    </message>
    <message>
      <source>{file} cannot be opened: its folder is missing, or access is denied.</source>
      <translation>无法打开 {file}：所在文件夹不存在，或没有访问权限。</translation>
    </message>
    <message>
      <source>{file} cannot be read or saved: the disk is full, faulty or unplugged.</source>
      <translation>无法读取或保存 {file}：磁盘已满、出现故障或已被拔出。</translation>
    </message>
    <message>
      <source>{file} cannot be replaced: it is in use, or read-only.</source>
      <translation>无法替换 {file}：文件正在使用或为只读。</translation>
    </message>
    <message>
      <source>{file} cannot be saved: it is read-only, or has been moved.</source>
      <translation>无法保存 {file}：文件为只读，或已被移动。</translation>
    </message>
    <message>
      <source>{file} cannot be saved: the disk is full.</source>
      <translation>无法保存 {file}：磁盘已满。</translation>
    </message>
    <message>
      <source>{file} cannot be saved: {cause}.</source>
      <translation>无法保存 {file}：{cause}。</translation>
    </message>
    <message>
      <source>{file} does not exist.</source>
      <translation>{file} 不存在。</translation>
    </message>
    <message>
      <source>{file} has been changed by another program.</source>
      <translation>{file} 已被其他程序修改。</translation>
    </message>
    <message>
      <source>{file} is damaged, or is not the kind of file that was expected.</source>
      <translation>{file} 已损坏，或不是所需的文件类型。</translation>
    </message>
    <message>
      <source>{file} is damaged.</source>
      <translation>{file} 已损坏。</translation>
    </message>
    <message>
      <source>{file} is in use by another program. Try again when it has finished.</source>
      <translation>{file} 正被其他程序使用，请稍后再试。</translation>
    </message>
    <message>
      <source>{file} is open in another window.</source>
      <translation>{file} 已在另一个窗口中打开。</translation>
    </message>
    <message>
      <source>{file} is read-only.</source>
      <translation>{file} 是只读文件。</translation>
    </message>
    <message>
      <source>{file} was saved by a newer version of TermExtract. Update TermExtract to open it.</source>
      <translation>{file} 由更新版本的 TermExtract 保存，请升级后再打开。</translation>
    </message>
    <message>
      <source>{folder} cannot be read: permission is denied.</source>
      <translation>无法读取 {folder}：没有权限。</translation>
    </message>
    <message>
      <source>{folder} holds no documents, so the corpus was left as it is.</source>
      <translation>{folder} 中没有文档，语料库保持不变。</translation>
    </message>
    <message>
      <source>{folder} is not a folder, or cannot be reached.</source>
      <translation>{folder} 不是文件夹，或无法访问。</translation>
    </message>
    <message>
      <source>{folder} went away while it was being read.</source>
      <translation>{folder} 在读取过程中变得无法访问。</translation>
    </message>
    <message>
      <source>{name} (default)</source>
      <translation>{name}（默认）</translation>
    </message>
    <message>
      <source>{name} already exists and may hold translations. Choose another name, or add --force.</source>
      <translation>{name} 已存在，其中可能有译文。请换一个名称，或加上 --force。</translation>
    </message>
    <message>
      <source>{name} already exists. Replace it?</source>
      <translation>{name} 已存在。要替换吗？</translation>
    </message>
    <message>
      <source>{name} and {count:,} more</source>
      <translation>{name} 及另外 {count:,} 个文档</translation>
    </message>
    <message>
      <source>{name} cannot be read as a list of terms: save it as .xlsx, .csv, .txt, .tbx or .tmx.</source>
      <translation>无法将 {name} 作为术语列表读取，请另存为 .xlsx、.csv、.txt、.tbx 或 .tmx。</translation>
    </message>
    <message>
      <source>{name} cannot be read: permission is denied, or another program has it.</source>
      <translation>无法读取 {name}：没有权限，或文件正被其他程序占用。</translation>
    </message>
    <message>
      <source>{name} cannot be read: {cause}.</source>
      <translation>无法读取 {name}：{cause}。</translation>
    </message>
    <message>
      <source>{name} cannot be saved: it is open in another program, such as Excel, or is read-only.</source>
      <translation>无法保存 {name}：文件已在 Excel 等程序中打开，或为只读。</translation>
    </message>
    <message>
      <source>{name} cannot be saved: its folder does not exist.</source>
      <translation>无法保存 {name}：所在文件夹不存在。</translation>
    </message>
    <message>
      <source>{name} cannot be saved: the name of a report ends in .xlsx.</source>
      <translation>无法保存 {name}：报告的文件名须以 .xlsx 结尾。</translation>
    </message>
    <message>
      <source>{name} cannot be saved: the name of this kind of glossary must end in one of {extensions}.</source>
      <translation>无法保存 {name}：此类术语表的扩展名必须是 {extensions} 之一。</translation>
    </message>
    <message>
      <source>{name} cannot be saved: {cause}.</source>
      <translation>无法保存 {name}：{cause}。</translation>
    </message>
    <message>
      <source>{name} cannot hold an alignment: name it .tmx, .xlsx or .tsv.</source>
      <translation>{name} 不能保存对齐结果：文件名须以 .tmx、.xlsx 或 .tsv 结尾。</translation>
    </message>
    <message>
      <source>{name} check</source>
      <translation>{name} 检查报告</translation>
    </message>
    <message>
      <source>{name} could not be cached, so it will be aligned again next time: {cause}.</source>
      <translation>无法缓存 {name}，下次将重新对齐：{cause}。</translation>
    </message>
    <message>
      <source>{name} could not be read. {cause}</source>
      <translation>无法读取 {name}。{cause}</translation>
    </message>
    <message>
      <source>{name} declares the unknown encoding {encoding}. Name another with --encoding or in Options.</source>
      <translation>{name} 声明了未知的编码 {encoding}。请用 --encoding 或在“选项”中另行指定。</translation>
    </message>
    <message>
      <source>{name} does not exist.</source>
      <translation>{name} 不存在。</translation>
    </message>
    <message>
      <source>{name} does not translate into Chinese, so its suggestions are marked weak.</source>
      <translation>{name} 的译文不是中文，因此其建议均标为存疑。</translation>
    </message>
    <message>
      <source>{name} glossary</source>
      <translation>{name} 术语表</translation>
    </message>
    <message>
      <source>{name} has a syntax error in line {line}.</source>
      <translation>{name} 第 {line} 行有语法错误。</translation>
    </message>
    <message>
      <source>{name} has a text and its translation side by side: {columns}. Choose the column to read with --column or in Options.</source>
      <translation>{name} 同时包含原文和译文：{columns}。请用 --column 或在“选项”中选择要读取的列。</translation>
    </message>
    <message>
      <source>{name} has an unclosed quotation mark on line {line}, which was ignored.</source>
      <translation>{name} 第 {line} 行有未闭合的引号，已忽略。</translation>
    </message>
    <message>
      <source>{name} has no accepted translations between this job's languages.</source>
      <translation>{name} 中没有本任务语言对的已接受译文。</translation>
    </message>
    <message>
      <source>{name} has no column in {language}.</source>
      <translation>{name} 中没有语言为 {language} 的列。</translation>
    </message>
    <message>
      <source>{name} has no column {column}. Give a column's heading or its letter.</source>
      <translation>{name} 没有 {column} 这一列。请给出列标题或列字母。</translation>
    </message>
    <message>
      <source>{name} has no counterpart in the other folder, and was left out.</source>
      <translation>{name} 在另一个文件夹中没有对应的文档，已略去。</translation>
    </message>
    <message>
      <source>{name} has no segments to check.</source>
      <translation>{name} 没有可检查的句段。</translation>
    </message>
    <message>
      <source>{name} has no terms in {language}.</source>
      <translation>{name} 中没有{language}术语。</translation>
    </message>
    <message>
      <source>{name} has no terms to import.</source>
      <translation>{name} 中没有可导入的术语。</translation>
    </message>
    <message>
      <source>{name} has no text that can be read, as in a scan. {reason}</source>
      <translation>{name} 没有可读取的文本（如扫描件）。{reason}</translation>
    </message>
    <message>
      <source>{name} has no text.</source>
      <translation>{name} 中没有文字。</translation>
    </message>
    <message>
      <source>{name} has no translations from {language} into {target}.</source>
      <translation>{name} 中没有从{language}到{target}的译文。</translation>
    </message>
    <message>
      <source>{name} has no translations in {target}, so those in {language} were used.</source>
      <translation>{name} 中没有{target}译文，已改用{language}译文。</translation>
    </message>
    <message>
      <source>{name} has one column only, so it holds no translations.</source>
      <translation>{name} 只有一列，因此不含译文。</translation>
    </message>
    <message>
      <source>{name} has unknown statuses, which were ignored: {statuses}.</source>
      <translation>{name} 含有无法识别的状态，已忽略：{statuses}。</translation>
    </message>
    <message>
      <source>{name} holds no bilingual file.</source>
      <translation>{name} 中没有双语文件。</translation>
    </message>
    <message>
      <source>{name} holds no document in a format that can be read.</source>
      <translation>{name} 中没有格式受支持的文档。</translation>
    </message>
    <message>
      <source>{name} holds no documents yet.</source>
      <translation>{name} 中还没有文档。</translation>
    </message>
    <message>
      <source>{name} holds no table of terms.</source>
      <translation>{name} 中没有术语表格。</translation>
    </message>
    <message>
      <source>{name} holds no translations to suggest from.</source>
      <translation>{name} 中没有可供建议的译文。</translation>
    </message>
    <message>
      <source>{name} is a TermExtract export or project, not a source document.</source>
      <translation>{name} 是 TermExtract 导出的文件或项目，不是原文文档。</translation>
    </message>
    <message>
      <source>{name} is a TermExtract project. Choose another name.</source>
      <translation>{name} 是 TermExtract 项目。请另选文件名。</translation>
    </message>
    <message>
      <source>{name} is a file of the job's corpus. Choose another name.</source>
      <translation>{name} 是此任务语料库中的文件。请另选文件名。</translation>
    </message>
    <message>
      <source>{name} is a folder. Choose another name.</source>
      <translation>{name} 是文件夹，请换一个名称。</translation>
    </message>
    <message>
      <source>{name} is a memory, glossary or word list of this job. Choose another name.</source>
      <translation>{name} 是此任务的记忆库、术语表或词表。请另选文件名。</translation>
    </message>
    <message>
      <source>{name} is a picture, and has no text layer. {reason}</source>
      <translation>{name} 是图片，没有文本层。{reason}</translation>
    </message>
    <message>
      <source>{name} is a termbase, not a source document.</source>
      <translation>{name} 是术语库，不是原文文档。</translation>
    </message>
    <message>
      <source>{name} is a termbase. Choose another name.</source>
      <translation>{name} 是术语库。请另选文件名。</translation>
    </message>
    <message>
      <source>{name} is ambiguous: columns {first} and {second} are both in {language}. Add a header row that names the columns, such as Chinese, English and Note.</source>
      <translation>无法判断 {name} 的各列：第 {first} 列和第 {second} 列的语言都是 {language}。请添加标题行注明各列，如“中文”“英文”“备注”。</translation>
    </message>
    <message>
      <source>{name} is ambiguous: the language of column {column} is not clear. Add a header row that names the languages, such as German and English.</source>
      <translation>{name} 含义不明确：无法确定第 {column} 列的语言。请添加标明语言的表头，如“德语”和“英语”。</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not really a {extension} file.</source>
      <translation>{name} 已损坏，或并非真正的 {extension} 文件。</translation>
    </message>
    <message>
      <source>{name} is damaged, or too large for this computer's memory.</source>
      <translation>{name} 已损坏，或超出了这台电脑的内存。</translation>
    </message>
    <message>
      <source>{name} is empty: it has no text.</source>
      <translation>{name} 是空的，其中没有文字。</translation>
    </message>
    <message>
      <source>{name} is from Word 95 or earlier: save it as .docx.</source>
      <translation>{name} 是 Word 95 或更早版本的文件，请另存为 .docx。</translation>
    </message>
    <message>
      <source>{name} is neither the name of a corpus nor a folder.</source>
      <translation>{name} 既不是语料库名称，也不是文件夹。</translation>
    </message>
    <message>
      <source>{name} is not a bilingual file, so give its translation too.</source>
      <translation>{name} 不是双语文件，请同时提供它的译文。</translation>
    </message>
    <message>
      <source>{name} is not a bilingual file: save it as XLIFF, .tmx, .po, .xlsx or .csv.</source>
      <translation>{name} 不是双语文件：请将其另存为 XLIFF、.tmx、.po、.xlsx 或 .csv。</translation>
    </message>
    <message>
      <source>{name} is not a cached translation memory.</source>
      <translation>{name} 不是已缓存的翻译记忆库。</translation>
    </message>
    <message>
      <source>{name} is not a file.</source>
      <translation>{name} 不是文件。</translation>
    </message>
    <message>
      <source>{name} is not a termbase: its name must end in .termbase.</source>
      <translation>{name} 不是术语库：文件名须以 .termbase 结尾。</translation>
    </message>
    <message>
      <source>{name} is not a translation: both of its sides are {language}.</source>
      <translation>{name} 不是译文：两侧都是{language}。</translation>
    </message>
    <message>
      <source>{name} is not text in a known encoding. Unless it is a picture or damaged, name its encoding with --encoding or in Options.</source>
      <translation>{name} 不是已知编码的文本。如果它不是图片，也没有损坏，请用 --encoding 或在“选项”中指定编码。</translation>
    </message>
    <message>
      <source>{name} is not translated yet: its targets are empty, or repeat the source.</source>
      <translation>{name} 尚未翻译：译文为空，或与原文相同。</translation>
    </message>
    <message>
      <source>{name} is not valid {encoding} at line {line:,}, byte offset {offset:,} ({bytes}): it is damaged, or all or part of it has another encoding. Name that with --encoding or in Options.</source>
      <translation>{name} 第 {line:,} 行、字节偏移 {offset:,} 处（{bytes}）不是有效的 {encoding}：文件已损坏，或全部或部分内容使用了其他编码。请用 --encoding 或在“选项”中指定编码。</translation>
    </message>
    <message>
      <source>{name} is of a kind that is not supported: save it as .docx, .pdf or .txt.</source>
      <translation>不支持 {name} 的文件类型，请另存为 .docx、.pdf 或 .txt。</translation>
    </message>
    <message>
      <source>{name} is one of the job's documents. Choose another name.</source>
      <translation>{name} 是本任务的文档之一，请换一个名称。</translation>
    </message>
    <message>
      <source>{name} is open in another program. Close it, or if it is closed, delete {marker}.</source>
      <translation>{name} 已在其他程序中打开。请将其关闭；若已关闭，请删除 {marker}。</translation>
    </message>
    <message>
      <source>{name} is over the limit of {limit:,} scanned pages.</source>
      <translation>{name} 超过了 {limit:,} 个扫描页的上限。</translation>
    </message>
    <message>
      <source>{name} is over the limit of {limit} MB a file.</source>
      <translation>{name} 超过了单个文件 {limit} MB 的上限。</translation>
    </message>
    <message>
      <source>{name} is over the limit of {limit} million characters a job.</source>
      <translation>{name} 超过了每个任务 {limit},000,000 个字符的上限。</translation>
    </message>
    <message>
      <source>{name} is protected by a password: save a copy without one.</source>
      <translation>{name} 受密码保护，请另存一份不带密码的副本。</translation>
    </message>
    <message>
      <source>{name} is saved, and attached to this job.</source>
      <translation>{name} 已保存，并已附加到本任务。</translation>
    </message>
    <message>
      <source>{name} unpacks to more than the limit of {limit} MB.</source>
      <translation>{name} 解压后超过 {limit} MB 的上限。</translation>
    </message>
    <message>
      <source>{name} was not saved, since there are no terms to put in it.</source>
      <translation>没有可写入的术语，因此未保存 {name}。</translation>
    </message>
    <message>
      <source>{name} was read by OCR (pages: {pages}). Check the spelling of its terms against the scan.</source>
      <translation>{name} 是用 OCR 识别的（页码：{pages}）。请对照扫描件核对术语的写法。</translation>
    </message>
    <message>
      <source>{name} — Termbase</source>
      <translation>{name} — 术语库</translation>
    </message>
    <message>
      <source>{option} must be one of: {choices}.</source>
      <translation>{option} 必须是以下之一：{choices}。</translation>
    </message>
    <message>
      <source>{path} cannot be reached. It may have been moved, or its drive unplugged.</source>
      <translation>无法访问 {path}。它可能已被移动，或所在的驱动器已被拔出。</translation>
    </message>
    <message>
      <source>{path} takes the job past its limit of {limit:,} characters.</source>
      <translation>加入 {path} 后，任务将超过 {limit:,} 个字符的上限。</translation>
    </message>
    <message>
      <source>{reason} The attachment {name} was skipped: its translations are missing, and any that it forbids may be suggested by other sources.</source>
      <translation>{reason}已跳过附件 {name}：其中的译文不会出现，它所禁用的译法也可能被其他来源建议。</translation>
    </message>
    <message>
      <source>{size:,.1f} MB</source>
      <translation>{size:,.1f} MB</translation>
    </message>
    <message>
      <source>{source} and {target} do not translate each other.</source>
      <translation>{source} 和 {target} 不是互译的文档。</translation>
    </message>
    <message>
      <source>{target} is not translated: it has the same text as {source}.</source>
      <translation>{target} 尚未翻译：它与 {source} 的文本相同。</translation>
    </message>
    <message>
      <source>{url} is not a loopback address. The model server must run on this computer, at an address such as http://localhost:11434.</source>
      <translation>{url} 不是环回地址。模型服务器必须在本机运行，地址如 http://localhost:11434。</translation>
    </message>
    <message>
      <source>“{found}” is forbidden.</source>
      <translation>“{found}”是禁用译法。</translation>
    </message>
    <message>
      <source>“{found}” is forbidden: “{term}” should be “{expected}”.</source>
      <translation>“{found}”是禁用译法：“{term}”应译为“{expected}”。</translation>
    </message>
    <message>
      <source>“{imported}” was added beside “{stored}”, as a concept of its own with another meaning.</source>
      <translation>“{imported}”已作为含义不同的独立概念，与“{stored}”并存。</translation>
    </message>
    <message>
      <source>“{term}” is listed twice in one language.</source>
      <translation>“{term}”在同一种语言中出现了两次。</translation>
    </message>
    <message>
      <source>“{term}” is “{found}” here, and “{expected}” elsewhere.</source>
      <translation>“{term}”在此处译为“{found}”，在别处译为“{expected}”。</translation>
    </message>
    <message>
      <source>“{term}” needs a language tag, such as en, de or zh-Hans.</source>
      <translation>“{term}”需要语言代码，如 en、de 或 zh-Hans。</translation>
    </message>
    <message>
      <source>“{term}” should be “{expected}”, but is “{found}”.</source>
      <translation>“{term}”应译为“{expected}”，实际译为“{found}”。</translation>
    </message>
    <message>
      <source>“{term}” should be “{expected}”. To admit another wording, select it in the target.</source>
      <translation>“{term}”应译为“{expected}”。要允许其他译法，请在译文中选中它。</translation>
    </message>
    <message>
      <source>“{term}” was changed in another window in the meantime, so nothing was saved.</source>
      <translation>“{term}”已在另一个窗口中被修改，因此未保存。</translation>
    </message>
    <message>
      <source>“{text}” holds no word.</source>
      <translation>“{text}”中没有词语。</translation>
    </message>
    <message>
      <source>“{text}” is forbidden for {term}.</source>
      <translation>“{text}”是 {term} 的禁用译法。</translation>
    </message>
    <message>
      <source>“{text}” is not a language tag, or one of: {choices}.</source>
      <translation>“{text}”既不是语言代码，也不是以下之一：{choices}。</translation>
    </message>
    <message>
      <source>“{wording}” is accepted in later checks. No file was changed.</source>
      <translation>以后的检查将接受“{wording}”。没有修改任何文件。</translation>
    </message>
    <message>
      <source>“{wording}” is now an admitted term in {name}.</source>
      <translation>“{wording}”现在是 {name} 中允许的术语。</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>&amp;Look in:</source>
      <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>文件类型(&amp;T)：</translation>
    </message>
  </context>
</TS>
