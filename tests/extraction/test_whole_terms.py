import pytest

from termextract.languages.registry import get_language


@pytest.mark.parametrize(
    ("text", "term", "frequency", "pieces"),
    [
        ("齿轮用20号钢制造。20号钢可以渗碳。", "20号钢", 2, ["号钢"]),
        ("Fit a 6205 bearing. Grease the 6205 bearing.", "6205 bearing", 2, []),
        ("耳机支持蓝牙5.3。蓝牙5.3更省电。", "蓝牙5.3", 2, []),
        ("Add an OR gate. Each OR gate has two inputs.", "OR gate", 2, []),
        ("Write a for loop. This for loop never ends.", "for loop", 2, []),
        ("Empty the trash can. The trash can smells.", "trash can", 2, []),
        ("链条带动从动轮。从动轮要润滑。", "从动轮", 2, []),
        ("债务可以由第三人履行。第三人不得反悔。", "第三人", 2, []),
        ("用费米—狄拉克分布描述电子。费米—狄拉克分布很常用。", "费米—狄拉克分布", 2, []),
        ("他在读《在路上》。《在路上》是小说。", "在路上", 2, []),
        ("他犯生产、销售伪劣产品罪。生产、销售伪劣产品罪是重罪。", "生产、销售伪劣产品罪", 2, []),
        ("推进“人工智能+”行动。“人工智能+”很热。", "人工智能+", 2, []),
        ("Dissolve copper(II) sulfate. The copper(II) sulfate is blue.", "copper(II) sulfate", 2, ["II"]),
        ("加入Al2(SO4)3。Al2(SO4)3易溶。", "Al2(SO4)3", 2, ["SO4"]),
        ("加入磷酸三(2-氯乙基)酯。磷酸三(2-氯乙基)酯能阻燃。", "磷酸三(2-氯乙基)酯", 2, ["磷酸三"]),
        ("Add 2,2'-bipyridine to the flask. Dry the 2,2'-bipyridine.", "2,2'-bipyridine", 2, ["bipyridine"]),
        ("We found S. aureus in it. The S. aureus grew.", "S. aureus", 2, ["aureus"]),
        ("File a 510(k) submission. The 510(k) submission is long.", "510(k) submission", 2, []),
        ("钴是一种金属。正极含有钴。钴的产量很低。", "钴", 3, []),
        (
            "Open the Nimbus® Portal now. Close the Nimbus Portal. Use the Nimbus Portal.",
            "Nimbus Portal",
            3,
            [],
        ),
        ("乙\u3000\u3000方：某公司\n乙方应当交货。乙方应当开票。", "乙方", 3, []),
        ("档案室在三楼。她走进档案室。档案室内很冷。", "档案室", 3, []),
        ("锂电池很轻。这块电池坏了。", "电池", 2, []),
        ("发动机很响。他的动机不明。", "动机", 1, []),
        ("宋江道：“请坐。”宋江起身。宋江道：“且慢。”", "宋江", 3, ["宋江道"]),
        ("Set the work flow. The workflow runs. Stop the workflow.", "workflow", 3, ["work flow"]),
        ("They re-sign the deed. Then they resign.", "resign", 1, []),
        ("The vapour rises. The vapours cool. The vapour and the vapor mix.", "vapour", 4, ["vapor"]),
        ("核对账户。帐户已冻结。账户已注销。", "账户", 3, ["帐户"]),
        ("[b]寒冰箭[/b]命中。<size=20>寒冰箭</size>落空。", "寒冰箭", 2, ["size"]),
        ("{hero_name} drew the dagger. %1$s lost the dagger.", "dagger", 2, ["hero_name"]),
        (r"Take the torch.\ntorch oil is low.", "torch", 2, ["ntorch"]),
        (r"Open C:\temp\notes now. Read the notes.", "notes", 2, ["otes"]),
        ("Press <Backspace> twice. Hold the Backspace key.", "Backspace", 2, []),
    ],
)
def test_term_is_whole(extract_text, text, term, frequency, pieces):
    rows = extract_text(text)
    assert rows[term].frequency == frequency
    assert rows.keys().isdisjoint(pieces)


@pytest.mark.parametrize(
    "terms", [("mW", "MW"), ("5mV", "5MV"), ("10²", "102"), ("A+B", "A-B"), ("four", "for")]
)
def test_distinct_terms_have_distinct_keys(terms):
    first, second = get_language("en").compute_term_keys(terms)
    assert first != second


@pytest.mark.parametrize(
    "terms", [("m²", "m2"), ("E. coli", "E.coli"), ("tumours", "tumor"), ("黏土", "粘土")]
)
def test_spellings_share_a_key(terms):
    first, second = get_language("zh").compute_term_keys(terms)
    assert first == second
