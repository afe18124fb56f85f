pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# Each tests/<layer>/test_*.c is a program. Other C files are helpers that any test may use.
file(GLOB programs CONFIGURE_DEPENDS */test_*.c)
file(GLOB helpers CONFIGURE_DEPENDS */*.c)
list(REMOVE_ITEM helpers ${programs})
add_library(test_support STATIC ${helpers})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC hoshi_static PkgConfig::CMOCKA)

function(test_name path variable)
  file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${path})
  string(REGEX REPLACE "^(.*)/test_(.*)\\.[a-z]+$" "\\1_\\2" name ${name})
  set(${variable} ${name} PARENT_SCOPE)
endfunction()

foreach(program ${programs})
  test_name(${program} name)
  add_executable(test_${name} ${program})
  target_link_libraries(test_${name} PRIVATE test_support)
  if(name MATCHES "^app_")
    target_link_libraries(test_${name} PRIVATE layer_app)
  endif()
  add_test(NAME ${name} COMMAND test_${name})
endforeach()

# Each tests/app/test_*.py drives the program from outside.
file(GLOB scripts CONFIGURE_DEPENDS app/test_*.py)
foreach(script ${scripts})
  test_name(${script} name)
  get_filename_component(module ${script} NAME_WE)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${module}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/app)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT HOSHI=$<TARGET_FILE:hoshi> TIMEOUT 600)
endforeach()

# Installs into a scratch folder, and builds the examples against that.
if(NOT HOSHI_SANITIZE)
  add_test(NAME install COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/install/run ${PROJECT_BINARY_DIR})
endif()
