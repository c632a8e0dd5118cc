"""Vectors of single terms from a sentence model, each computed once and kept in a cache folder."""

import os
import uuid
from functools import cache
from pathlib import Path

import numpy as np

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
CACHE = Path(os.environ.get("SPYHOST_VECTOR_CACHE", Path.home() / ".cache" / "spyhost-vectors"))
SAVED_AT_ONCE = 4000  # so that an interrupted run loses little


def embed(texts, language):
    name = ENGLISH if language == "en" else MULTILINGUAL
    folder = CACHE / name.partition("/")[2]
    known = _cached(folder)
    missing = [text for text in dict.fromkeys(texts) if text not in known]
    for start in range(0, len(missing), SAVED_AT_ONCE):
        some = missing[start : start + SAVED_AT_ONCE]
        vectors = _encode(some, name).astype(np.float16)
        np.savez(folder / f"{uuid.uuid4()}.npz", texts=some, vectors=vectors)
        known.update(zip(some, vectors, strict=True))
    return np.array([known[text] for text in texts], dtype=np.float32)


@cache
def _cached(folder):
    folder.mkdir(parents=True, exist_ok=True)
    known = {}
    for file in folder.glob("*.npz"):
        with np.load(file) as saved:
            known.update(zip(saved["texts"].tolist(), saved["vectors"], strict=True))
    return known


def _encode(texts, name):
    """Texts of one length go together, because padding would double the work."""
    import torch

    tokenizer, model = _model(name)
    tokens = tokenizer(texts)["input_ids"]
    vectors = np.zeros((len(texts), model.config.hidden_size), dtype=np.float32)
    for length in set(map(len, tokens)):
        rows = [row for row, each in enumerate(tokens) if len(each) == length]
        for start in range(0, len(rows), 128):
            batch = rows[start : start + 128]
            with torch.inference_mode():
                states = model(torch.tensor([tokens[row] for row in batch])).last_hidden_state
            vectors[batch] = states.mean(dim=1).numpy()
    return vectors


@cache
def _model(name):
    from transformers import AutoModel, AutoTokenizer

    return AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()
