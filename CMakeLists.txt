# Driven by the npm scripts, which find the toolchain. Under Emscripten this builds the WASM module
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
  # Every embed downloads the engine, so only the files with the inner loops are built for speed.
  add_compile_options(-Oz -msimd128 -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  set(hot fast/packed_graph search/bellman_ford text/rows text/decimal text/numbered_edges
    text/scanner)
  list(TRANSFORM hot REPLACE "(.+)" "engine/\\1.cpp")
  file(GLOB fast engine/fast/*.cpp)
  set_source_files_properties(${hot} ${fast} PROPERTIES
    COMPILE_OPTIONS $<$<STREQUAL:$<TARGET_PROPERTY:NAME>,engine>:-O3>)
  add_link_options(-sALLOW_MEMORY_GROWTH=1 -sMAXIMUM_MEMORY=4GB)
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-Og -g1 -fno-omit-frame-pointer ${sanitizers})
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS engine/*.cpp)
add_library(engine STATIC ${engine_sources})
target_include_directories(engine PUBLIC engine)

file(GLOB binding_sources CONFIGURE_DEPENDS wasm/bindings/*.cpp)
file(GLOB full_binding_sources CONFIGURE_DEPENDS wasm/bindings/full/*.cpp)
if(EMSCRIPTEN)
  add_library(bindings OBJECT ${binding_sources})
  target_link_libraries(bindings PUBLIC engine embind)
  target_include_directories(bindings PUBLIC wasm/bindings)
  target_link_options(bindings PUBLIC
    -O3 -msimd128 -fno-rtti --no-entry
    -sINCOMING_MODULE_JS_API=instantiateWasm -sTEXTDECODER=2
    -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web,worker -sFILESYSTEM=0
    # Without this embind calls eval, which a content security policy forbids.
    -sDYNAMIC_EXECUTION=0)
  add_executable(engine_module ${full_binding_sources})
  target_link_libraries(engine_module PRIVATE bindings)
  # For embeds: without the functions of bindings/full, the linker drops the code behind them.
  # It also has its own, smaller build of the hot files.
  add_executable(lean_module wasm/bindings/lean/savings.cpp ${hot})
  target_link_options(lean_module PRIVATE -sMALLOC=emmalloc)
  target_link_libraries(lean_module PRIVATE bindings)
  add_custom_target(modules DEPENDS engine_module lean_module)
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
