"""The words in a printout: what a label is about, and whether there is said to be a path."""

import re

from mazetool.notation import Form

_LABEL = re.compile(r".*(?:[:：?？>]|=(?![=>]))|\s*[0-9]+[.)、]\s*(?=[(（\[])")
_PROMPT = re.compile(r"^.*(?:[?？]|(?:\b(?:enter|input|type|please|now)\b|输入)[^:：]*[:：])", re.I)
_SUBJECT = re.compile(
    r"""(?P<answer> (?<![a-z]) (?: path|route|way|solution|answer|result|move|step|direction )
          | 路径 | 路线 | 通路 | 结果 | 答案 | 步 )
        | (?P<maze> (?<![a-z]) (?: wall|obstacle|block|size|dimension ) | 墙 | 障碍 | 大小 | 尺寸 )
        | (?P<search> (?<![a-z]) (?: dead|visit|explor|tried|backtrack|strategy|order )
          | 死 | 访问 | 回溯 | 策略 | 顺序 )""",
    re.IGNORECASE | re.VERBOSE,
)
_NO_PATH = re.compile(
    r"""(?: impossible | unsolvable | not\ solvable | unreachable
        | (?:there\ is\ )? no\ (?:valid\ )? (?:path|solution|route|way(?:\ out)?)
          (?:\ (?:was\ )?found | \ exists? | \ to\ the\ exit)?
        | (?:path|solution|route)\ (?:not\ found | does\ not\ exist | doesn't\ exist)
        | (?:该|此)?(?:迷宫)? (?: 无解 | 无路可走 | 走不通 | 此路不通
          | (?:无|没有?|未|找不到|不存在) (?:找到)? (?:可行的?)? (?:路径|通路|出路|路|出口|解) )
        | (?P<value> -1 | no | false | 否 | inf(?:inity)? | ∞
          | \[\s*(?:['"]?-1['"]?)?\s*\] | (?P<void> none|null ) )
        ) [\s.!。！]*""",
    re.IGNORECASE | re.VERBOSE,
)
_DENIAL = re.compile(
    r"""\b(?: no|not|none|never|cannot|false|unable|fail\w*|stuck|trapped|impossible|unsolvable
            | unreachable )\b | n['\N{RIGHT SINGLE QUOTATION MARK}]t\b
        | [不无没未否] | 失败""",
    re.IGNORECASE | re.VERBOSE,
)
_SUCCESS = re.compile(
    r"""\b(?: yes|true|(?:(?:path|solution|route)\ )?found|success\w*|escaped|reached|reachable
            | solvable|possible|exists|there\ is\ a )\b | \bsolved[\s.!]*$
        | 找到了?(?:路径|通路|出口)? | 成功 | 可以 | 有解 | 存在 | ^\s*[是能]\s*$""",
    re.IGNORECASE | re.VERBOSE,
)
_LAST_WORD = re.compile(r"(?:^|\s)(yes|true|no|false)[\s.!]*$|^\s*(yes|no|[yn01]$)\b", re.I)
LONGEST_LABEL = 300


def after_prompt(line: str) -> str:
    """Return the line without the prompt, label or numbering that it begins with."""
    return line[found.end() :] if (found := _LABEL.match(line)) else line


def subject_of(label: str) -> str | None:
    """Tell whether a label is about the 'answer', the 'maze' or the 'search', if any of them.

    The first telling word decides, as in 'path round the walls'. What has no label is the answer.
    """
    parts = re.split("[:：]", _PROMPT.sub("", label[-LONGEST_LABEL:]))
    worded = [part for part in parts if any(map(str.isalpha, part))]
    found = _SUBJECT.search(worded[-1] if worded else "answer")
    return found and found.lastgroup


def says_no_path(form: Form, text: str) -> bool:
    """Tell whether the text says "no path" in words, ours or the assignment's. -1 is no word."""
    text = text.strip()
    return _is_named(form, text) or bool((found := _NO_PATH.fullmatch(text)) and not found["value"])


def _is_named(form: Form, text: str) -> bool:
    return any(text.strip().casefold() == named.strip().casefold() for named in form.no_path)


def has_no_path_text(line: str, form: Form) -> bool:
    """Tell whether a line is one of the assignment's own texts for "no path", after any prompt."""
    if not line.strip():
        return False
    rest = after_prompt(line).strip()
    if _is_named(form, line) or (rest and _is_named(form, rest)):
        return True
    is_last = any(named and line.rstrip().endswith(f" {named}") for named in form.no_path)
    return is_last and not is_data(line)  # after a prompt that has no colon


def is_no_path_line(line: str, form: Form, *, beyond_doubt: bool = False) -> bool:
    """Tell whether a line says "no path", in words or by a value such as -1 or false.

    `parent: -1` leaves doubt, and so does `None`, which any Python function may return.
    """
    rest = after_prompt(line).strip()
    if form.no_path and (says_no_path(form, line) or has_no_path_text(line, form)):
        return True
    if not (found := _NO_PATH.fullmatch(rest)) or not found["value"]:
        return found is not None
    subject = subject_of(line.rstrip().removesuffix(rest))
    if beyond_doubt:
        return subject == "answer" and not found["void"]
    return subject != "search" and (subject != "maze" or rest != "[]")  # 'Size: ' may be a prompt


def yes_or_no(line: str) -> bool | None:
    """Read a line such as `Yes`, `Reachable: false` or `1`. Return None for any other."""
    found = _LAST_WORD.search(after_prompt(line).strip())
    return found and (found[1] or found[2]).lower() in ("yes", "true", "y", "1")


def gist(lines: list[str]) -> bool | None:
    """Tell whether prose claims success or failure. Return None if it does neither, or both."""
    said = [rest for line in lines if (rest := after_prompt(line).strip())]
    claims = {not _DENIAL.search(s) for s in said if _DENIAL.search(s) or _SUCCESS.search(s)}
    return claims.pop() if len(claims) == 1 else None


def says_success(line: str) -> bool:
    """Tell whether a line says that a path was found, and nothing else."""
    return _SUCCESS.fullmatch(after_prompt(line).strip(" \t.!。！")) is not None


def claims_any_success(lines: list[str]) -> bool:
    """Tell whether any line, other than a question, has words of success and none of failure."""
    said = (line for line in lines if not line.rstrip().endswith(("?", "？")))
    return any(_SUCCESS.search(line) and not _DENIAL.search(line) for line in said)


def is_data(line: str) -> bool:
    """Tell whether a line holds what may be an answer in a form that was not understood."""
    rest = after_prompt(line)
    is_prose = re.search(r"[^\W\d_]{2}", rest) is not None
    return len(re.findall(r"[0-9]+", rest)) > 4 if is_prose else bool(rest.strip(" \t-=_~*."))
