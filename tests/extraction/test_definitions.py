"""Defined terms. The passages are model-written."""

import pytest

from termextract.extraction.definitions import find_defined_terms
from termextract.languages.registry import get_language


def find_definitions(text, language):
    return dict(find_defined_terms(text, get_language(language)).values())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("第二条 本办法所称冷链食品，是指需要低温储运的食品。", ["冷链食品"]),
        ("本条例所称的网络平台是指提供撮合服务的法人。", ["网络平台"]),
        ("本法所称船舶，包括机动船和非机动船。", ["船舶"]),
        ("本法所称在建工程，是指尚未竣工的工程。", ["在建工程"]),
        ("本法所称对外贸易经营者，是指从事进出口的法人。", ["对外贸易经营者"]),
        ("本法所称其他组织，是指不具有法人资格的组织。", ["其他组织"]),
        ("本法所称土地上的附着物，是指房屋和林木。", ["土地上的附着物"]),
        ("本法所称工作时间，是指履行职务的时间。", ["工作时间"]),
        ("本法所称申报货物，是指定期申报的货物。", ["申报货物"]),
        ("本法所称大坝、堤防，是指挡水建筑物。", ["大坝、堤防"]),
        ("前款所称“重大损失”，指超过十万元的损失。", ["重大损失"]),
        ("前款规定的关联方，是指控制公司的人。", ["关联方"]),
        ("（三）再制造，是指对旧零件的修复。", ["再制造"]),
        ("（四）半衰期，指活度减半所需时间。", ["半衰期"]),
        ("（五）实际控制人，是指能够支配公司的人。", ["实际控制人"]),
        ("（六）一般纳税人是指销售额超过标准的纳税人。", ["一般纳税人"]),
        ("第十条 临时用地是指短期使用的土地。", ["临时用地"]),
        ("商业混淆，包括下列行为：仿冒标识。", []),
        ("下列用语的含义：\n（一）尾矿，包括废石和废渣。\n（二）库容：水库的容积。\n", ["尾矿", "库容"]),
        ("下列用语的含义：\n尾矿，指选矿后的废渣。\n假药，包括变质药品。\n", ["尾矿", "假药"]),
        ("国务院水行政主管部门（以下简称水利部门）负责监督。", ["水利部门"]),
        ("设区的市、自治州（以下统称设区的市）可以制定规章。", ["设区的市"]),
        ("各地的港口、码头（以下统称港口、码头）应当登记。", ["港口", "码头"]),
        ("依照《港口管理条例》（以下简称《条例》）办理。", ["条例"]),
        ("远山科技有限公司（以下简称“远山”或“甲方”）同意。", ["远山", "甲方"]),
        ("远山科技有限公司（下称卖方）同意。", ["卖方"]),
        ("远山科技有限公司（“公司”）与买方签订本协议。", ["公司"]),
        ("1.1 “保密信息”指一方披露的任何资料。", ["保密信息"]),
        ("1.2 交割日：指股权过户之日。", ["交割日"]),
        ("发行人、本公司\t指\t远山科技有限公司", ["发行人", "本公司"]),
        ("3 术语和定义\n3.1\n荷电状态 state of charge\n剩余容量与额定容量之比。\n", ["荷电状态"]),
        ("本法所稱主管機關：在中央為交通部。", ["主管機關"]),
        ("本法所稱食品，係指供人飲食之產品。", ["食品"]),
        ("本法所稱之雇主，謂僱用勞工之事業主。", ["雇主"]),
        ("稱租賃者，謂當事人約定以物租與他方之契約。", ["租賃"]),
        (
            "本法用詞，定義如下：\n一、個人資料：指自然人之姓名。\n二、蒐集：以任何方式取得資料。\n",
            ["個人資料", "蒐集"],
        ),
        ("行政院環境保護署（以下簡稱本署）應公告之。", ["本署"]),
        ("所谓过拟合，就是模型记住了噪声。", ["过拟合"]),
        ("他是指挥官。她回过头，指着远处的山。这是指什么？", []),
        ("所谓的朋友，早就走了。她笑了，称他为老师。", []),
        ("老人大怒，指那孩子骂道：“没用的东西！”", []),
    ],
)
def test_chinese_wordings(text, expected):
    assert list(find_definitions(text, "zh")) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1.1 “Business Day” means a day on which banks open.", ["Business Day"]),
        (
            '"Licensor" shall mean the owner. "You" (or "Your") shall mean the user.',
            ["Licensor", "You", "Your"],
        ),
        ("(4) ‘data holder’ means a person who keeps data;", ["data holder"]),
        ("(a) 'vessel' includes any ship or boat;", ["vessel"]),
        ("The term “motor carrier” does not include a railroad.", ["motor carrier"]),
        ("“Control” of an entity means the power to direct it.", ["Control"]),
        ("“premises”, in relation to a shop, includes its yard;", ["premises"]),
        ("“Term” has the meaning given in Section 9.", ["Term"]),
        ("A “Combined Work” is a work made by linking.", ["Combined Work"]),
        ("“Charges”: the sums payable under clause 4.", ["Charges"]),
        ("1.4. “Covered Software”\nmeans the source form of the work.", ["Covered Software"]),
        ("To “convey” a work means any propagation of it.", ["convey"]),
        ("The “source code” for a work means its preferred form.", ["source code"]),
        ("Acme Inc. (“Acme”) leases the land (the “Site”).", ["Acme", "Site"]),
        ("Both sign (each a “Party,” and together the “Parties”).", ["Party"]),
        ("It lists all inventions (collectively, “Work Product”).", ["Work Product"]),
        ("Acme Inc., hereinafter referred to as the Supplier, agrees.", ["Supplier"]),
        ("Service Credit means a refund of fees.", ["Service Credit"]),
        ("Definitions\nLatency: the delay of a reply.\nJitter – its variation.\n", ["Latency", "Jitter"]),
        ("Note: this matters.\nThat means trouble.\nLove means never lying.", []),
        ("“No,” she said. He read a book (see “Moby Dick”) in the so-called “den”.", []),
    ],
)
def test_english_wordings(text, expected):
    assert list(find_definitions(text, "en")) == expected


def test_definition_is_the_first_defining_sentence():
    text = "Acme Inc. pays. “Fee” means the sum that Acme Inc. owes. It is due. “Fee” means more."
    assert find_definitions(text, "en") == {"Fee": "“Fee” means the sum that Acme Inc. owes."}


def test_definition_includes_the_list_that_it_introduces():
    text = "本法所称尾矿，是指下列物质：\n（一）废石；\n（二）废渣。\n第三条 国家鼓励回收。"
    assert find_definitions(text, "zh") == {"尾矿": "本法所称尾矿，是指下列物质： （一）废石； （二）废渣。"}


def test_other_languages_have_the_short_names_of_contracts():
    assert list(find_definitions("Die Acme GmbH (nachfolgend „Käufer“) zahlt.", "de")) == ["Käufer"]
