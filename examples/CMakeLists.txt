# Builds the examples against an installed hoshi: cmake -S examples -B build-examples
cmake_minimum_required(VERSION 3.21)
project(hoshi_examples C)

find_package(hoshi 0.1 REQUIRED)

add_executable(referee referee.c)
target_link_libraries(referee PRIVATE hoshi::rules)

add_executable(score_record score_record.c)
target_link_libraries(score_record PRIVATE hoshi::hoshi_static)
