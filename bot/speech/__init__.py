"""Lines as Opus packets. `opus`, `sounds` and `piper` need the extra `voice`, so they are imported on use."""
