"""The status of a term or a translation, parsed from the wordings that glossaries use."""

import re
import unicodedata
from enum import IntEnum, auto
from functools import lru_cache


class FileStatus(IntEnum):
    """The statuses that files distinguish, in order of preference."""

    PREFERRED = auto()
    APPROVED = auto()
    UNSPECIFIED = auto()
    ADMITTED = auto()
    PENDING = auto()
    REJECTED = auto()
    FORBIDDEN = auto()

    @property
    def is_usable(self) -> bool:
        return self < FileStatus.REJECTED


_TRUE = r"y|yes|true|1|x|是|对|對|[✓✔√☑✅]"
_FALSE = r"n|no|false|0|否|不|不是"
_USE = r"use[d]?|usable|allowed|permitted|recommended|admitted|valid|in use|current"
_APPROVE = (
    r"approved?|accept(?:ed)?|agreed?|confirm(?:ed)?|validated|verified|ok(?:ay)?|correct|passed|signed off"
)
_APPROVE_ZH = "批准|核准|核可|通[过過]|接受|同意|[认認]可|[采採][纳納用]|正[确確]"
_FORBID = (
    r"forbid(?:den)?|prohibit(?:ed)?|banned|blocked|(?:black|block|deny) ?list(?:ed)?|disallowed|deprecated"
    r"|obsolete|superseded|outdated|out of date|retired|withdrawn|discontinued|(?:to )?avoid(?:ed)?"
    r"|non ?term|invalid|inactive|disabled|expired|discouraged|taboo|legacy|archived|replaced|old"
)
_FORBID_ZH = (
    "禁用|禁止(?:使用)?|[严嚴]禁(?:使用)?|停用|停止使用|[弃棄]用|[废廢][弃棄止除]|作[废廢]|淘汰|[过過][时時期]"
    "|失效|[无無]效|避免(?:使用)?|黑名[单單]|取代|[误誤]用|[旧舊][译譯]"
)
# Each status has a pattern of whole words and one for text without spaces.
# The first match wins, so a negation precedes the word that it negates.
_STATUS_PATTERNS = [
    (FileStatus.UNSPECIFIED, rf"not (?:{_FORBID}|rejected)", f"[未不非](?:{_FORBID_ZH}|拒[绝絕])"),
    (
        FileStatus.PENDING,
        rf"(?:not yet|to be|awaiting|pending|needs?|for) (?:{_APPROVE}|approval|confirmation|review(?:ed)?)"
        r"|(?:not |un)(?:confirmed|reviewed|verified|checked|processed|decided)|not \w+ yet",
        f"(?:待|尚未)(?:{_APPROVE_ZH}|[确確][认認]|[审審].?|定)|未(?:[确確][认認]|定|[决決]定?|[审審][核校阅閱]$)",
    ),
    (
        FileStatus.FORBIDDEN,
        rf"{_FORBID}|(?:(?:do |should |must )?not|don ?t|never|no longer)(?: to)?(?: be)? (?:{_USE})|dnu",
        rf"{_FORBID_ZH}|(?:不[再可要得能应應宜]?|[请請]?勿)(?:使?用|推[荐薦]|建[议議]|允[许許])(?:使用)?",
    ),
    (
        FileStatus.REJECTED,
        rf"reject(?:ed)?|refused|declined|denied|deleted?|removed?|discard(?:ed)?|wrong|incorrect|failed"
        rf"|cancell?ed|(?:not |non ?|un|dis)(?:{_APPROVE}|acceptable)",
        rf"拒[绝絕用]|[驳駁退]回|否[决決]|[删刪]除|[错錯][误誤]|取消|[不未][予被获獲]?(?:{_APPROVE_ZH})",
    ),
    (
        FileStatus.ADMITTED,
        r"admitted|allowed|permitted|acceptable|tolerated|alternat(?:iv)?e|secondary|(?:not|non) ?preferred",
        "允[许許](?:使用)?|[许許]用|可用|可接受|[备備次可][选選]|[备備]用|容[许許]|非首[选選]",
    ),
    (
        FileStatus.PREFERRED,
        r"preferred|recommended|standardi[sz]ed|standard|mandatory|primary|legal term|regulated",
        "首[选選]|[优優]先|[优優][选選]|推[荐薦]|[标標][准準]|[规規][范範]|正式",
    ),
    (
        FileStatus.PENDING,
        r"undecided|pending|draft|new|proposed|suggested|candidate|provisional|tb[cd]|(?:in|under) review",
        "草稿|草案|新增|新建|候[选選]|[暂暫]定|[审審][核批]中",
    ),
    (
        FileStatus.APPROVED,
        rf"{_APPROVE}|final(?:i[sz]ed)?|active|valid|reviewed|published|current|in use|done",
        rf"{_APPROVE_ZH}|[确確][认認定]|[审審][核定]|定稿|有效|[启啟]用|[发發][布佈]|使用中|完成",
    ),
]


@lru_cache(4096)
def parse_status(text: str, *, is_exact: bool = False) -> FileStatus | None:
    """Return None for an unknown wording. With `is_exact`, `text` must hold the status and nothing else."""
    words = _normalize_status(text)
    if not is_exact:
        # In "Preferred, do not use lug" the explanation is about another term.
        first_clause, *explanations = re.split(r"[,，(（:：]| [-–—] ", text)
        if explanations and (first_status := parse_status(first_clause, is_exact=True)):
            later = (re.sub(r"(?i)\b(?:but|now)\b|但|[现現]", "", clause) for clause in explanations)
            return combine_statuses(
                [first_status, *filter(None, (parse_status(clause, is_exact=True) for clause in later))]
            )
        if words in ("", "n a", "none", "na"):
            return FileStatus.UNSPECIFIED
        if re.fullmatch("[x✗✘×❌]", words):
            return FileStatus.REJECTED
        if not words.isdigit() and (flag := parse_flag(text)) is not None:
            return FileStatus.APPROVED if flag else FileStatus.REJECTED
    for status, spaced, unspaced in _STATUS_PATTERNS:
        if is_exact:
            if re.fullmatch(f"(?:{spaced})(?: term)?(?: admn sts)?|已?(?:{unspaced})", words):
                return status
        elif match := re.search(f"(?<![a-z])(?:{spaced})(?![a-z])|{unspaced}", words):
            is_negated = status <= FileStatus.ADMITTED and re.search(
                r"\b(?:not|never)\b|[不未]", words[: match.start()]
            )
            return None if is_negated else status
    return None


@lru_cache(4096)
def parse_flag(text: str) -> bool | None:
    """Return the value of a yes/no cell, or None if `text` is not one."""
    words = _normalize_status(text)
    if re.fullmatch(f"{_TRUE}|[✗✘×❌]", words):
        return True
    return False if re.fullmatch(_FALSE, words) else None


def combine_statuses(statuses: list[FileStatus]) -> FileStatus:
    """Return the status of a term that has several: a prohibition wins, then admission, then the best."""
    specified = [status for status in statuses if status != FileStatus.UNSPECIFIED]
    if not specified:
        return FileStatus.UNSPECIFIED
    if not max(specified).is_usable:
        return max(specified)
    return FileStatus.ADMITTED if FileStatus.ADMITTED in specified else min(specified)


def _normalize_status(text: str) -> str:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", text))
    return " ".join(re.findall(r"[^\W_]+|[✓✔√☑✅✗✘×❌]", spaced.lower()))
