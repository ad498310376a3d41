"""Changes a shader's tokens: its types, qualifiers, layouts, names, numbers, operators, extensions and order."""

import re
from collections.abc import Callable, Container
from dataclasses import replace
from random import Random

from .jobs import STAGES, Job
from .words import GLSL_VERSIONS, NUMBERS, OPERATORS, SWIZZLES, VOCABULARIES

COMMENT = re.compile(r"//.*|/\*[\s\S]*?\*/")
TOKEN = re.compile(r'#(?:\\\n|.)*|"[^"\n]*"|(?P<code>\.?\d[\w.]*|\w+|[-+*/%&|^<>=!]=|<<=?|>>=?|&&|\|\||\+\+|--|\S)')
Token = re.Match[str]


def without_comments(text: str) -> str:
    return COMMENT.sub(lambda comment: "\n" * comment[0].count("\n") or " ", text)


class NoPlace(Exception):
    """The shader has nothing that this change applies to."""


class Mutator:
    """Each change returns the new job. `donor` is another shader, which lends names and lines."""

    def __init__(self, job: Job, donor: str, random: Random) -> None:
        self.job = job
        self.donor = donor
        self.random = random
        self.words = VOCABULARIES[job.language]
        self.tokens = [token for token in TOKEN.finditer(job.text) if token["code"]]

    def _pick(self, fits: Callable[[Token], object]) -> Token:
        if candidates := [token for token in self.tokens if fits(token)]:
            return self.random.choice(candidates)
        raise NoPlace

    def _pick_word(self, words: Container[str]) -> Token:
        return self._pick(lambda token: token[0] in words)

    def _pick_match(self, pattern: str, text: str | None = None) -> Token:
        if candidates := list(re.finditer(pattern, self.job.text if text is None else text, re.M)):
            return self.random.choice(candidates)
        raise NoPlace

    def _put(self, place: Token, new: str) -> Job:
        text = self.job.text
        line = text.count("\n", 0, place.start()) + 1
        changed = text[: place.start()] + new + text[place.end() :]
        return replace(self.job, text=changed, changed_lines=(*self.job.changed_lines, line))

    def _exchange(self, words: list[str]) -> Job:
        return self._put(self._pick_word(set(words)), self.random.choice(words))

    def change_type(self) -> Job:
        return self._exchange(self.words.types)

    def change_type_everywhere(self) -> Job:
        old = self._pick_word({*self.words.types, *self.words.resources})[0]
        new = self.random.choice(self.words.types if old in self.words.types else self.words.resources)
        return replace(self.job, text=re.sub(rf"\b{old}\b", new, self.job.text))

    def change_resource(self) -> Job:
        return self._exchange(self.words.resources)

    def change_qualifier(self) -> Job:
        return self._exchange(self.words.qualifiers)

    def add_qualifier(self) -> Job:
        place = self._pick_word({*self.words.types, *self.words.resources, *self.words.qualifiers})
        return self._put(place, f"{self.random.choice(self.words.qualifiers)} {place[0]}")

    def drop_qualifier(self) -> Job:
        return self._put(self._pick_word(self.words.qualifiers), "")

    def add_layout(self) -> Job:
        layout = self.random.choice(self.words.layouts)
        if self.job.language == "glsl" and self.random.random() < 0.6:
            opening = self._pick_match(r"\blayout\s*\(")
            return self._put(opening, f"{opening[0]}{layout}, ")
        start = self._pick_match(r"^[ \t]*(?=[\w@\[]+ +[\w@])|(?=@)")
        return self._put(start, f"layout({layout}) " if self.job.language == "glsl" else f"{layout} ")

    def drop_layout(self) -> Job:
        layout = r"\blayout\s*\([^()]*\)|@\w+(\([^()]*\))?|\[\[[^\]]*\]\]|: *(register|packoffset)\([^()]*\)"
        return self._put(self._pick_match(layout), "")

    def make_array(self) -> Job:
        name = self._pick_match(r"(?<=\w )[a-zA-Z]\w*(?= *[;,)=])")
        return self._put(name, name[0] + self.random.choice(["[2]", "[]", "[1]", "[2][3]", "[0]"]))

    def change_number(self) -> Job:
        return self._put(self._pick(lambda token: token[0][0].isdigit()), self.random.choice(NUMBERS))

    def change_operator(self) -> Job:
        return self._exchange(self.random.choice(OPERATORS))

    def change_swizzle(self) -> Job:
        return self._put(self._pick_match(r"(?<=[a-z)\]]\.)[xyzwrgba]{1,4}\b"), self.random.choice(SWIZZLES))

    def change_name(self) -> Job:
        name = r"(?<![\w#.@])[a-zA-Z_]\w*(?= *[-+*/,;)\[.=])"
        return self._put(self._pick_match(name), self._pick_match(name)[0])

    def borrow_name(self) -> Job:
        name = self.random.choice([r"\b[a-zA-Z]\w*(?=\()", r"\b(gl|SV)_\w+", r"(?<=\()[a-z_0-9]+(?=\))"])
        return self._put(self._pick_match(name), self._pick_match(name, self.donor)[0])

    def borrow_line(self) -> Job:
        borrowed = self._pick_match(r"^(#extension.*|enable .*|\S[^{}\n]*;)$", self.donor)
        place = self._pick_match(r"^(?=[a-z@\[])")
        return self._put(place, f"{borrowed[0]}\n")

    def drop_token(self) -> Job:
        return self._put(self._pick(bool), " ")

    def swap_words(self) -> Job:
        pair = self._pick_match(r"\b(\w+)( +|, *)(\w+)\b")
        return self._put(pair, pair[3] + pair[2] + pair[1])

    def drop_line(self) -> Job:
        return self._put(self._pick_match(r"^(#extension.*|[^{}\n]*;) *$"), "")

    def repeat_line(self) -> Job:
        line = self._pick_match(r"^[^{}\n]*; *$")
        return self._put(line, f"{line[0]} {line[0]}")

    def swap_lines(self) -> Job:
        pair = self._pick_match(r"^([^{}\n]*; *)(\s*\n)([^{}\n]*; *)$")
        return self._put(pair, pair[3] + pair[2] + pair[1])

    def add_statement(self) -> Job:
        return self._put(self._pick_match(r"(?<=;)$(?=\n[ \t])"), f" {self.random.choice(self.words.statements)}")

    def change_version(self) -> Job:
        return self._put(self._pick_match(r"(?<=^#version ).*"), self.random.choice(GLSL_VERSIONS))

    def change_stage(self) -> Job:
        if not self.job.stage:
            raise NoPlace
        return replace(self.job, stage=self.random.choice(STAGES[:6] * 3 + STAGES))


CHANGES: dict[Callable[[Mutator], Job], int] = {
    Mutator.change_type: 8,
    Mutator.change_type_everywhere: 5,
    Mutator.change_resource: 4,
    Mutator.change_qualifier: 5,
    Mutator.add_qualifier: 6,
    Mutator.drop_qualifier: 3,
    Mutator.add_layout: 7,
    Mutator.drop_layout: 3,
    Mutator.make_array: 3,
    Mutator.change_number: 7,
    Mutator.change_operator: 7,
    Mutator.change_swizzle: 3,
    Mutator.change_name: 8,
    Mutator.borrow_name: 5,
    Mutator.borrow_line: 4,
    Mutator.drop_token: 2,
    Mutator.swap_words: 3,
    Mutator.drop_line: 4,
    Mutator.repeat_line: 2,
    Mutator.swap_lines: 3,
    Mutator.add_statement: 3,
    Mutator.change_version: 4,
    Mutator.change_stage: 2,
}
ATTEMPTS = 100


def mutate(job: Job, donor: str, random: Random) -> Job | None:
    """One change, or None if the shader has no place for any."""
    mutator = Mutator(job, donor, random)
    for change in random.choices(list(CHANGES), list(CHANGES.values()), k=ATTEMPTS):
        try:
            mutant = change(mutator)
        except NoPlace:
            continue
        if (mutant.text, mutant.stage) != (job.text, job.stage):
            return replace(mutant, origin=f"{job.origin}, {change.__name__.replace('_', ' ')}")
    return None
