# Every target sets up .venv first. To choose the interpreter: make test PYTHON=/path/to/python3
# To pass options on: make demo ARGS="--language cs"

BIN := .venv/bin
CANDIDATES := $(or $(PYTHON),python3 python3.14 python3.13 python3.12 python3.11 python)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: demo run test test-all lint docs bench bench-computers bench-secrecy bench-set-ups bench-statistics bench-takeover bench-tiny bench-voice soak

demo: .venv/.installed-voice
	@$(BIN)/mafiani demo $(ARGS)

run: .venv/.installed-voice
	@$(BIN)/mafiani run $(ARGS)

test: .venv/.installed-dev
	$(PYTEST) -m "not slow" $(ARGS)

test-all: .venv/.installed-dev
	$(PYTEST) $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

docs: .venv/.installed
	$(BIN)/python -m tests.role_pages

bench: .venv/.installed .venv/peers
	PYTHONPATH=.venv/peers $(BIN)/python -m benchmarks.speed $(ARGS)

# Other engines to compare with, kept off the bot's own path.
.venv/peers: | $(BIN)/pip
	@$(INSTALL) --target $@ mafia==1.0.0 werewolf-engine==0.1.0

bench-computers: .venv/.installed-dev
	$(BIN)/python -m benchmarks.computers $(ARGS)

bench-secrecy: .venv/.installed
	$(BIN)/python -m benchmarks.cattani_turn $(ARGS)

bench-set-ups: .venv/.installed
	$(BIN)/python -m benchmarks.set_ups $(ARGS)

bench-statistics: .venv/.installed
	$(BIN)/python -m benchmarks.statistics $(ARGS)

bench-takeover: .venv/.installed-dev
	$(BIN)/python -m benchmarks.takeover $(ARGS)

bench-tiny: .venv/.installed-dev .venv/peers .venv/recogniser
	PYTHONPATH=.venv/peers $(BIN)/python -m benchmarks.tiny $(ARGS)

bench-voice: .venv/.installed-voice .venv/recogniser
	$(BIN)/python -m benchmarks.voice $(ARGS)

# What runs Whisper, kept off the bot's own path.
.venv/recogniser: | $(BIN)/pip
	@echo "Installing the speech recogniser into $@"
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --target $@ torch==2.13.0 transformers==5.27.1

soak: .venv/.installed-dev
	$(BIN)/python -m benchmarks.soak $(ARGS)

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the bot into .venv"
	@$(INSTALL) --editable .
	@touch $@

# Piper has no package for some systems, where the bot still runs. The next start tries again.
.venv/.installed-voice: .venv/.installed
	@echo "Installing the narrator's voice into .venv"
	@$(INSTALL) --editable ".[voice]" && touch $@ || \
	    echo "The extra voice could not be installed, so the narrator will not speak; see docs/hosting.md." >&2

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the bot and its development tools into .venv"
	@$(INSTALL) --editable ".[dev]"
	@touch $@ .venv/.installed .venv/.installed-voice

# pip, not python, marks a finished venv: without python3-venv, Debian leaves a half-made one behind.
$(BIN)/pip:
	@for python in $(CANDIDATES); do \
	    if "$$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then \
	        "$$python" -m venv .venv && exit 0; \
	        echo "$$python could not create .venv; on Debian or Ubuntu, install python3-venv." >&2; \
	        exit 1; \
	    fi; \
	done; \
	echo "Found no Python 3.11 or newer; install one, or name it with PYTHON=/path/to/python3." >&2; \
	exit 1
