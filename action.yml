name: mazetool check
description: Judge answers to the backtracking maze exercise, with annotations and a summary.
inputs:
  specs:
    description: An assignment file, a spec file, or a folder of specs.
    required: true
  answers:
    description: Files, folders or patterns, one a line. With none, each spec's expect is checked.
    default: ""
  call:
    description: What to call in each submission. It wins over an assignment's own.
    default: ""
  run:
    description: The command that runs a submission, with {} for its path.
    default: ""
  options:
    description: Further options of `mazetool check`, separated by spaces.
    default: ""
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.15"
        update-environment: false
    - shell: bash
      # Inputs arrive as variables, so that a file name can never become shell code.
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        SPECS: ${{ inputs.specs }}
        ANSWERS: ${{ inputs.answers }}
        CALL: ${{ inputs.call }}
        RUN: ${{ inputs.run }}
        OPTIONS: ${{ inputs.options }}
      run: |
        # This Python finds its library only so, and the caller's environment is left as it was.
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        # -I keeps a learner's venv.py or pip.py in the workspace from being imported.
        "$PYTHON" -I -m venv "$RUNNER_TEMP/mazetool"
        python="$RUNNER_TEMP/mazetool/bin/python"
        [ -e "$python" ] || python="$RUNNER_TEMP/mazetool/Scripts/python"
        "$python" -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        read -r -d '' -a arguments <<< "$OPTIONS" || true
        [ -z "$CALL" ] || arguments+=(--call "$CALL")
        [ -z "$RUN" ] || arguments+=(--run "$RUN")
        arguments+=(-- "$SPECS")
        while IFS= read -r answer; do
          [ -z "$answer" ] || arguments+=("$answer")
        done <<< "$ANSWERS"
        "$python" -I -m mazetool check "${arguments[@]}"
