"""Writes down speech with Whisper. It runs as a process of its own, the only one that sees its packages.

Its argument names the model. It reads a pickle of recordings and of texts, and prints both in one spelling.
"""

import json
import pickle
import sys

import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

BATCH = 8
# No sentence is this long, but Whisper can fall into repeating itself.
MOST_TOKENS = 60


def main() -> None:
    recordings, rate, texts = pickle.load(sys.stdin.buffer)
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    processor = WhisperProcessor.from_pretrained(sys.argv[1])
    model = WhisperForConditionalGeneration.from_pretrained(sys.argv[1], dtype=torch.float32)
    heard = []
    for first in range(0, len(recordings), BATCH):
        features = processor(recordings[first : first + BATCH], sampling_rate=rate, return_tensors="pt")
        tokens = model.generate(**features, language="en", task="transcribe", max_new_tokens=MOST_TOKENS)
        heard += processor.batch_decode(tokens, skip_special_tokens=True)
    json.dump([[processor.tokenizer.normalize(text) for text in each] for each in (heard, texts)], sys.stdout)


if __name__ == "__main__":
    main()
