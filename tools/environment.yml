# What building and testing need. tools/bazel installs it; tools/debian-packages.txt is its twin.
name: tiltcheck
channels:
  - conda-forge
  - nodefaults
dependencies:
  - bazel=7.7.1
  - openjdk=21
  - cxx-compiler=2.0
  - binutils
  - yaml-cpp=0.8
  - cli11=2
  - fmt=12
  - nlohmann_json=3
  - libutf8proc=2
  - libvterm=0.3
  - gtest=1.17
  - gmock=1.17
  - benchmark=1.9
  - python=3.12
  - pyyaml
  - jsonschema
