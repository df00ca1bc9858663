# Driven by the npm scripts, which find the toolchain. Under Emscripten this builds the WASM modules
# and the tests for Node; with a host compiler, the tests with sanitizers.
cmake_minimum_required(VERSION 3.20)
project(pathlight LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-fno-exceptions -Wall -Wextra)
# Steps and options are written with designated initializers that leave the other fields at their
# defaults.
add_compile_options(-Wno-missing-field-initializers)

if(EMSCRIPTEN)
  # The engine is downloaded, so only the files with the inner loops are built for speed, and for a
  # figure not even those.
  add_compile_options(-Oz -msimd128 -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  set(hot fast/packed_graph search/bellman_ford text/rows text/decimal text/numbered_edges
    text/scanner kit/search kit/boards)
  list(TRANSFORM hot REPLACE "(.+)" "engine/\\1.cpp")
  file(GLOB fast engine/fast/*.cpp)
  set_source_files_properties(${hot} ${fast} PROPERTIES
    COMPILE_OPTIONS $<$<NOT:$<BOOL:$<TARGET_PROPERTY:FOR_FIGURES>>>:-O3>)
  add_link_options(-sALLOW_MEMORY_GROWTH=1 -sMAXIMUM_MEMORY=4GB)
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-Og -g1 -fno-omit-frame-pointer ${sanitizers})
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()

# A problem is a folder. engine/api/catalogue.cpp reads this list of them, and of which are tales.
file(GLOB problem_sources CONFIGURE_DEPENDS engine/problems/*/*.cpp)
foreach(source IN LISTS problem_sources)
  string(REGEX REPLACE ".*/([^/]+)/[^/]+$" "\\1" name ${source})
  string(REPLACE "-" "_" name ${name})
  file(STRINGS ${source} tale REGEX " tale<")
  if(tale)
    string(APPEND problems "PROBLEM(${name}, true)\n")
  else()
    string(APPEND problems "PROBLEM(${name}, false)\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT generated/problem_folders.inc CONTENT "${problems}")

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS engine/*.cpp)
add_library(engine STATIC ${engine_sources})
target_include_directories(engine PUBLIC engine PRIVATE ${CMAKE_BINARY_DIR}/generated)

if(EMSCRIPTEN)
  # Preconditions are asserted in the native tests, and in what the tests for Node compile.
  target_compile_definitions(engine PRIVATE NDEBUG)

  # A second build of the same sources, for size alone. clang-tidy checks the first.
  function(for_figures name)
    set_target_properties(${name} PROPERTIES FOR_FIGURES ON EXPORT_COMPILE_COMMANDS OFF)
    target_compile_options(${name} PUBLIC -flto)
  endfunction()
  add_library(small_engine STATIC ${engine_sources})
  target_include_directories(small_engine PUBLIC engine PRIVATE ${CMAKE_BINARY_DIR}/generated)
  target_compile_definitions(small_engine PRIVATE NDEBUG)
  for_figures(small_engine)

  function(add_bindings name engine)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    add_library(${name} OBJECT ${sources})
    target_link_libraries(${name} PUBLIC ${engine} embind)
    target_include_directories(${name} PUBLIC wasm/bindings)
    target_compile_definitions(${name} PUBLIC NDEBUG)
  endfunction()
  add_bindings(library_bindings engine
    wasm/bindings/*.cpp wasm/bindings/full/*.cpp wasm/bindings/textbook/*.cpp
    wasm/bindings/library/*.cpp)
  add_bindings(plain_bindings small_engine wasm/bindings/*.cpp)
  add_bindings(full_bindings small_engine wasm/bindings/full/*.cpp)
  add_bindings(textbook_bindings small_engine wasm/bindings/textbook/*.cpp)
  add_bindings(told_bindings small_engine
    wasm/bindings/convert.cpp wasm/bindings/text.cpp wasm/bindings/full/problems.cpp)
  for_figures(told_bindings)
  for_figures(plain_bindings)
  for_figures(full_bindings)
  for_figures(textbook_bindings)

  # The linker drops all code that a module's bindings do not reach.
  add_custom_target(modules)
  function(add_module name optimization)
    add_executable(${name} wasm/bindings/modules/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${ARGN})
    target_link_options(${name} PRIVATE
      ${optimization} -msimd128 -fno-rtti --no-entry
      -sINCOMING_MODULE_JS_API=instantiateWasm -sTEXTDECODER=2
      -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web,worker -sFILESYSTEM=0
      # Without this embind calls eval, which a content security policy forbids.
      -sDYNAMIC_EXECUTION=0)
    add_dependencies(modules ${name})
  endfunction()
  # A browser optimises a function between its calls, so the passes of a search must stay apart.
  add_module(library "-O3;-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30"
    library_bindings)
  add_module(full_figure "-Oz;-sMALLOC=emmalloc" plain_bindings full_bindings textbook_bindings)
  add_module(common_figure "-Oz;-sMALLOC=emmalloc" plain_bindings full_bindings)
  add_module(tale_figure "-Oz;-sMALLOC=emmalloc" told_bindings)
  add_module(plain_figure "-Oz;-sMALLOC=emmalloc" plain_bindings)
endif()

# Only Clang can link it, but it is always listed so that clang-tidy checks it.
add_executable(fuzz_readers EXCLUDE_FROM_ALL tests/fuzz/readers.cpp)
target_link_libraries(fuzz_readers PRIVATE engine)
if(FUZZ)
  target_compile_options(engine PUBLIC -O1 -fsanitize=fuzzer-no-link)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/engine/*.cpp)
find_path(DOCTEST_INCLUDE_DIR doctest/doctest.h)
if(DOCTEST_INCLUDE_DIR AND test_sources)
  add_executable(engine_tests ${test_sources})
  target_link_libraries(engine_tests PRIVATE engine)
  target_include_directories(engine_tests PRIVATE tests/engine)
  target_include_directories(engine_tests SYSTEM PRIVATE ${DOCTEST_INCLUDE_DIR})
  target_compile_definitions(engine_tests PRIVATE DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS)
  if(EMSCRIPTEN)
    # -O1 compiles faster and skips wasm-opt. The stack stays as small as the module's.
    target_compile_options(engine_tests PRIVATE -O1)
    target_link_options(engine_tests PRIVATE -O1 -sENVIRONMENT=node -sEXIT_RUNTIME=1)
    set_target_properties(engine_tests PROPERTIES SUFFIX .cjs)
  endif()
endif()
