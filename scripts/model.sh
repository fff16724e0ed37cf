# shellcheck shell=bash
# ./dev model. All that it installs and fetches stays in build/model/.

install_llama() {
  [[ ! -x $1/bin/llama-server ]] || return 0
  local installer
  installer=$(command -v micromamba || command -v conda) ||
    fail "model needs micromamba or conda, to install conda-forge's llama.cpp; neither is here"
  say "installing llama.cpp into $1"
  "$installer" create -y -q -p "$1" --override-channels -c conda-forge 'llama.cpp=*=cpu*' >&2 ||
    fail "could not install conda-forge's llama.cpp"
}

# install_python_packages FOLDER: what scripts/model/ imports.
install_python_packages() {
  if "$1/bin/python" -c 'import gguf, huggingface_hub' 2>/dev/null; then return; fi
  say "installing Python packages into $1"
  python3 -m venv "$1" >&2 || fail "could not make a Python environment in $1"
  "$1/bin/python" -m pip install -q gguf huggingface_hub >&2 ||
    fail "could not install gguf and huggingface_hub"
}

command_model() {
  local step folder=$PWD/build/model model=${MIEN_MODEL:-}
  for step in "$@"; do
    case $step in
      grammars | tokens | replies | probes | variants) ;;
      *) bad_call "model has no step '$step'" ;;
    esac
  done
  (($# > 0)) || set -- grammars tokens replies
  [[ -z $model || $model == /* ]] || model=${caller_folder:?}/$model
  [[ -z $model || -f $model ]] || bad_call "MIEN_MODEL names no file: $model"

  install_llama "$folder/llama"
  install_for model
  if [[ -z $model ]]; then
    install_python_packages "$folder/venv"
    model=$("$folder/venv/bin/python" -B scripts/model/fetch.py "$folder") || fail "there is no model"
  fi
  configure release -DMIEN_BUILD_TESTS=ON
  compile build bin/mien mien_estimate_tokens
  MIEN=$PWD/build/bin/mien python3 -B tests/cli/model/real_model.py --folder "$folder" \
    --model "$model" --estimator build/tests/mien_estimate_tokens --threads "$(job_count)" "$@"
}
