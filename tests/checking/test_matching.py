"""Which segments raise an issue against a glossary."""

import random

import pytest

from termextract.languages.registry import get_language
from termextract.qa.entries import Entry
from termextract.qa.glossary_check import GlossaryCheck
from termextract.qa.matching import AnalyzedTexts


def list_findings(tags, glossary, *pairs):
    """`glossary` is like "term=translation|synonym|!forbidden; term=translation"."""
    entries = []
    for term, texts in (row.split("=") for row in glossary.split("; ")):
        expected = [text for text in texts.split("|") if text[0] != "!"]
        entries.append(
            Entry(term, "glossary", expected, [text[1:] for text in texts.split("|") if text[0] == "!"])
        )
    sides = [
        AnalyzedTexts(texts, get_language(tag))
        for texts, tag in zip(zip(*pairs, strict=True), tags.split(), strict=True)
    ]
    check = GlossaryCheck(*sides, entries)
    return [
        (found.kind, found.entry.term) for index in range(len(pairs)) for found in check.iter_findings(index)
    ]


ACCEPTED_TRANSLATIONS = [
    ("zh en", "电池=battery", "更换电池。", "Replace the BATTERIES."),
    ("zh en", "退火=anneal", "钢已退火。", "The steel was annealed."),
    ("zh en", "训练=training", "我们训练它。", "We train it."),
    ("zh en", "绑定=bind", "名称已绑定。", "The name is bound."),
    ("zh en", "传输=transfer", "数据已传输。", "The data was transferred."),
    ("zh en", "覆盖=override", "方法被覆盖。", "The method is overridden."),
    ("zh en", "全连接层=fully-connected layer", "两个全连接层", "Two fully connected layers"),
    ("zh en", "数据集=dataset", "读取数据集", "Read the data sets"),
    ("zh en", "正极=cathode|positive electrode", "正极很薄", "The positive electrode is thin"),
    ("zh en", "循环神经网络=recurrent neural network", "循环神经网络很慢", "RNNs are slow"),
    (
        "zh en",
        "双向循环神经网络=bidirectional recurrent neural network",
        "双向循环神经网络",
        "A bidirectional RNN",
    ),
    ("zh en", "荷电状态=state of charge (SOC)", "荷电状态很低", "The state of charge is low"),
    ("zh en", "定义=definition", "我们定义它", "We defined it"),
    ("zh en", "重置门=reset gate", "重置门和更新门", "the reset and update gates"),
    ("zh en", "多层感知机=multilayer perceptron", "一个多层感知机", "An MLP"),
    ("zh en", "模块=module", "导入子模块", "Import the submodule"),
    ("en zh", "function=函式", "Call the functions", "呼叫這些「函式」"),
    ("en zh", "convolution=卷积; convolutional layer=卷积层", "A convolution layer", "一个卷积层"),
    ("en zh", "Transformer block=Transformer块", "One Transformer block", "一个 transformer 块"),
    ("en de", "anode=Anode", "the graphite anodes", "die Graphitanoden"),
    ("en de", "neural network=neuronales Netz", "in neural networks", "in den neuronalen Netzen"),
    ("en de", "circuit board=Leiterplatte", "board: circuit boards", "Platine: Leiterplatten"),
    ("en fr", "neural network=réseau neuronal", "the neural networks", "les réseaux neuronaux"),
    ("en fr", "wind turbine=éolienne", "of the wind turbine", "de l’éolienne"),
    ("en es", "chemical reaction=reacción química", "two chemical reactions", "dos reacciones químicas"),
    ("en ru", "neural network=нейронная сеть", "with neural networks", "с нейронными сетями"),
    ("en ru", "hidden layer=скрытый слой", "in the hidden layer", "в скрытом слое"),
    ("en pl", "neural network=sieć neuronowa", "with neural networks", "z sieciami neuronowymi"),
    ("en ko", "variable=변수", "Declare the variable", "변수를 선언합니다"),
    ("en ko", "data type=데이터 타입", "The data type changes", "데이터타입이 바뀝니다"),
    ("en ko", "declare=선언하다", "Declare it", "그것을 선언합니다"),
    ("en ja", "variable=変数", "Declare the variable", "変数を宣言します"),
    ("en ja", "call=呼び出す", "Call it", "それを呼び出します"),
    ("de en", "neuronales Netz=neural network", "in den neuronalen Netzen", "in neural networks"),
    ("fr en", "réseau neuronal=neural network", "les réseaux neuronaux", "the neural networks"),
    ("ru en", "нейронная сеть=neural network", "с нейронными сетями", "with neural networks"),
    ("ko en", "변수=variable", "변수를 선언합니다", "Declare the variable"),
    ("ja en", "変数=variable", "変数を宣言します", "Declare the variable"),
]


@pytest.mark.parametrize(("tags", "glossary", "source", "target"), ACCEPTED_TRANSLATIONS)
def test_term_is_required_and_its_forms_are_accepted(tags, glossary, source, target):
    assert list_findings(tags, glossary, (source, target)) == []
    assert list_findings(tags, glossary, (source, "xyz")) == [("missing", glossary.partition("=")[0])]


@pytest.mark.parametrize(
    ("tags", "glossary", "source"),
    [
        ("zh en", "和服=kimono", "产品和服务"),
        ("zh en", "民法=civil law", "最高人民法院"),
        ("zh en", "编码=encoding", "这个编码器"),
        ("en zh", "contain=包含", "A container"),
        ("en zh", "training=训练", "Take the train"),
        ("en zh", "WHO=世卫组织", "Who knows who did it"),
        ("en zh", "C++=C++语言", "Vitamin C is good"),
        ("en zh", "notable=显著", "We are not able to go"),
        ("en zh", "power supply=电源", "Check the power. Supply is low."),
    ],
)
def test_other_words_are_no_occurrence(tags, glossary, source):
    assert list_findings(tags, glossary, (source, "xyz")) == []


@pytest.mark.parametrize(
    ("tags", "glossary", "source", "target"),
    [
        ("zh en", "容器=container", "一个容器", "It contains one"),
        ("zh en", "字符串=string", "的字符串", "The docstring"),
        ("en zh", "anneal=退火", "It was annealed", "已经回火"),
        ("en zh", "variable=变量; covariate=协变量", "One variable", "一个协变量"),
        ("en de", "distribution=Verteilung", "the distribution", "der Verteiler"),
    ],
)
def test_similar_word_is_no_translation(tags, glossary, source, target):
    assert list_findings(tags, glossary, (source, target)) == [("missing", glossary.partition("=")[0])]


def test_only_the_longest_term_counts():
    glossary = "电池=battery; 电池管理系统=cell controller"
    assert list_findings("zh en", glossary, ("电池管理系统", "the cell controller")) == []
    assert list_findings("zh en", glossary, ("电池管理系统和电池", "the cell controller")) == [
        ("missing", "电池")
    ]


@pytest.mark.parametrize(
    ("tags", "glossary", "definition", "use"),
    [
        (
            "zh en",
            "磷酸铁锂=lithium iron phosphate",
            ("磷酸铁锂", "lithium iron phosphate (LFP)"),
            ("磷酸铁锂很好", "LFP is good"),
        ),
        (
            "zh en",
            "期货交易所=futures exchange",
            ("期货交易所", 'a futures exchange (the "Market")'),
            ("期货交易所开门", "The Market opens"),
        ),
        (
            "en zh",
            "World Health Organization=世界卫生组织",
            ("World Health Organization", "世界卫生组织（以下简称“世卫组织”）"),
            ("The World Health Organization says", "世卫组织表示"),
        ),
    ],
)
def test_short_form_is_accepted_only_if_the_text_defines_it(tags, glossary, definition, use):
    assert list_findings(tags, glossary, definition, use) == []
    assert [kind for kind, _ in list_findings(tags, glossary, use)] == ["missing"]


@pytest.mark.parametrize(
    ("glossary", "source", "target", "expected"),
    [
        ("正极=cathode|!anode", "正极很薄", "Anodes are thin", ["forbidden"]),
        ("正极=cathode|!anode", "正极和正极", "A cathode and an anode", ["forbidden"]),
        ("正极=cathode|!anode", "它很薄", "The anode is thin", []),
        ("正极=cathode|!anode; 负极=anode", "正极和负极", "The cathode and the anode", []),
        ("电芯=battery cell|!battery", "电芯很小", "The battery cell is small", []),
        ("邮件=email|!e-mail", "发送邮件", "Send emails", []),
        ("邮件=email|!e-mail", "发送邮件", "Send an e-mail", ["forbidden"]),
        ("=!whitelist", "允许它", "Whitelisted", ["forbidden"]),
    ],
)
def test_forbidden_wordings(glossary, source, target, expected):
    assert [kind for kind, _ in list_findings("zh en", glossary, (source, target))] == expected


def test_findings_are_exactly_the_omitted_translations():
    generator = random.Random(0)
    terms = {
        "battery": "电池",
        "hidden layer": "隐藏层",
        "voltage": "电压",
        "data set": "数据集",
        "valve": "阀门",
    }
    glossary = "; ".join(f"{term}={text}" for term, text in terms.items())
    for _ in range(20):
        pairs, expected = [], []
        for _ in range(generator.randint(1, 5)):
            used = generator.sample(list(terms), generator.randint(0, 3))
            omitted = [term for term in used if generator.random() < 0.3]
            source = " and ".join(generator.choice((str.upper, str.title, str))(term) for term in used)
            pairs.append((source, "和".join(terms[term] for term in used if term not in omitted)))
            expected += [("missing", term) for term in omitted]
        assert list_findings("en zh", glossary, *pairs) == expected
