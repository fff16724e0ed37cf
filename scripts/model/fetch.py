"""Prints the path of the best model that can be had, after fetching it into the given folder."""

import sys
from pathlib import Path

from convert import SOURCE_FILES, convert
from huggingface_hub import hf_hub_download

# The best first. SmolLM2 is published as safetensors alone.
MODELS = {
    "Qwen/Qwen3-4B-GGUF": "Qwen3-4B-Q4_K_M.gguf",
    "Qwen/Qwen3-1.7B-GGUF": "Qwen3-1.7B-Q8_0.gguf",
    "Qwen/Qwen3-0.6B-GGUF": "Qwen3-0.6B-Q8_0.gguf",
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": "SmolLM2-1.7B-Instruct-F16.gguf",
    "HuggingFaceTB/SmolLM2-360M-Instruct": "SmolLM2-360M-Instruct-F16.gguf",
}


def download(repository: str, model: Path) -> None:
    if repository.endswith("-GGUF"):
        hf_hub_download(repository, model.name, local_dir=model.parent)
        return
    sources = model.parent / "download" / repository.split("/")[1]
    for name in SOURCE_FILES:
        hf_hub_download(repository, name, local_dir=sources)
    convert(sources, model)


def best_model(folder: Path) -> Path:
    """One that is already there is used without asking for a better one."""
    for name in MODELS.values():
        if (folder / name).exists():
            return folder / name
    for repository, name in MODELS.items():
        try:
            download(repository, folder / name)
            return folder / name
        except Exception as error:  # The hub's errors have no common base across its releases.
            cause = str(error).strip().partition("\n")[0]
            print(f"{repository} cannot be had: {cause}", file=sys.stderr)
    sys.exit("no model could be fetched from Hugging Face; MIEN_MODEL may name a GGUF file")


if __name__ == "__main__":
    print(best_model(Path(sys.argv[1])))
