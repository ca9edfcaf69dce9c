"""The reader of CMake files."""

from buildcfg.parsers.cmake import CMakeProject, always_required


def test_options_are_found_through_a_projects_own_wrapper_macro():
    text = """
        option(PLAIN "" ON)
        cmake_dependent_option(DEPENDENT "" ON "PLAIN" OFF)
        fork_option(WRAPPED "" OFF)
        add_compile_options(Wall)
    """
    assert CMakeProject(text).options == {"PLAIN", "DEPENDENT", "WRAPPED"}


def test_only_unconditional_required_packages_are_always_required(tmp_path):
    (tmp_path / "CMakeLists.txt").write_text("""
        find_package(Threads REQUIRED)
        find_package(OpenMP)
        # find_package(Boost REQUIRED)
        if(GPU)
          if(CUDNN)
          endif()
          find_package(CUDA REQUIRED)
        endif()
        FIND_PACKAGE(OpenCV 4 REQUIRED)
    """)
    assert always_required(tmp_path) == {"threads", "opencv"}
