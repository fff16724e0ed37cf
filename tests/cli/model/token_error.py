"""Compares the runtime's estimate of tokens with a real tokenizer, on every text of the village."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from llama import Library
from village import VILLAGE, CheckFailed, mien


def texts_in(node: object, language: str, inside: bool = False) -> Iterator[str]:
    """Each form of each text that stands under the language's tag, without its placeholders."""
    if isinstance(node, dict):
        for key, child in node.items():
            yield from texts_in(child, language, inside or key == language)
    elif isinstance(node, list):
        for child in node:
            yield from texts_in(child, language, inside)
    elif isinstance(node, str) and inside:
        yield " ".join(re.sub(r"\{\w+\}", "", node).split())


def estimates(estimator: Path, texts: list[str]) -> list[float]:
    lines = "".join(text + "\n" for text in texts)
    output = subprocess.check_output([estimator], input=lines, encoding="utf-8")
    return [float(line) for line in output.split()]


def compare_tokens(llama: Library, estimator: Path) -> None:
    """It fails only for English, the one language that every such tokenizer is made for."""
    village = json.loads(mien("dump", VILLAGE))
    print("tokens: language, texts, estimated, real, error, texts under by a token or more")
    for language in village["languages"]:
        texts = sorted(set(texts_in(village, language)) - {""})
        estimated = estimates(estimator, texts)
        real = [len(llama.tokens(text)) for text in texts]
        under = sum(count - guess >= 1 for guess, count in zip(estimated, real, strict=True))
        error = sum(estimated) / sum(real) - 1
        print(
            f"  {language:3}{len(texts):5}{sum(estimated):7.0f}{sum(real):7}{error:+7.0%}{under:5}"
        )
        if language == "en" and error < 0:
            raise CheckFailed("the estimate is low for English, and it should err high")
