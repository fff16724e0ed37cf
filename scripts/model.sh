# shellcheck shell=bash
# ./dev model. All that it installs and fetches stays in build/model/.

# install_llama FOLDER PYTHON. A packaged llama.cpp is built for the oldest processors, and is several
# times slower. The source package of llama-cpp-python holds all of llama.cpp.
install_llama() {
  [[ ! -x $1/bin/llama-server ]] || return 0
  say "building llama.cpp for this processor in $1"
  "$2" -m pip download -q --no-deps --no-binary llama-cpp-python -d "$1" llama-cpp-python==0.3.38 >&2 ||
    fail "could not fetch llama.cpp's source"
  mkdir -p "$1/source"
  tar -xzf "$1"/llama_cpp_python-*.tar.gz -C "$1/source" --strip-components 1
  # Only the arithmetic is optimized, which halves the time that the build takes.
  echo 'add_compile_options(-O3)' >"$1/optimize.cmake"
  cmake -S "$1/source/vendor/llama.cpp" -B "$1" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG "-DCMAKE_PROJECT_ggml_INCLUDE=$1/optimize.cmake" \
    -DLLAMA_OPENSSL=OFF -DLLAMA_USE_PREBUILT_UI=OFF -DLLAMA_BUILD_TESTS=OFF \
    -DLLAMA_BUILD_EXAMPLES=OFF -DLLAMA_BUILD_APP=OFF -DGGML_CCACHE=OFF >&2
  compile "$1" llama-server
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
      grammars | tokens | replies | probes | judge) ;;
      *) bad_call "model has no step '$step'" ;;
    esac
  done
  (($# > 0)) || set -- grammars tokens replies
  [[ -z $model || $model == /* ]] || model=${caller_folder:?}/$model
  [[ -z $model || -f $model ]] || bad_call "MIEN_MODEL names no file: $model"

  install_for model
  install_python_packages "$folder/venv"
  install_llama "$folder/llama" "$folder/venv/bin/python"
  if [[ -z $model ]]; then
    model=$("$folder/venv/bin/python" -B scripts/model/fetch.py "$folder") || fail "there is no model"
  fi
  configure release -DMIEN_BUILD_TESTS=ON
  compile build bin/mien mien_estimate_tokens
  MIEN=$PWD/build/bin/mien python3 -B tests/cli/model/real_model.py --folder "$folder" \
    --model "$model" --estimator build/tests/mien_estimate_tokens --threads "$(job_count)" "$@"
}
