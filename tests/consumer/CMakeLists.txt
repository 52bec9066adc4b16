# A project of its own, which knows the lab only as it is installed.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

find_package(icl REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE icl::core)
