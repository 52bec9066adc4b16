# What `cmake --install` puts beside the program, and the Debian packages that CPack makes.
set(linux ${PROJECT_SOURCE_DIR}/resources/linux)
set(data ${CMAKE_INSTALL_DATADIR})
set(manual ${data}/doc/icl-lab)

install(TARGETS icl-lab COMPONENT lab)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
              ${PROJECT_SOURCE_DIR}/LICENSE
        DESTINATION ${manual} COMPONENT lab)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual} COMPONENT lab)
if(UNIX)
  set(page ${CMAKE_CURRENT_BINARY_DIR}/icl-lab.1.gz)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${linux}/icl-lab.1)
  file(ARCHIVE_CREATE OUTPUT ${page} PATHS ${linux}/icl-lab.1 FORMAT raw COMPRESSION GZip)
  install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT lab)
  install(FILES ${linux}/icl-lab.bash RENAME icl-lab
          DESTINATION ${data}/bash-completion/completions COMPONENT lab)
  install(FILES ${linux}/_icl-lab DESTINATION ${data}/zsh/vendor-completions COMPONENT lab)
endif()
if(UNIX AND NOT APPLE)
  # Debian looks for each package's licence under this name.
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION ${manual} COMPONENT lab)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright
          DESTINATION ${data}/doc/libicl-dev COMPONENT dev)
  install(FILES ${linux}/icl-lab.desktop DESTINATION ${data}/applications COMPONENT lab)
  install(FILES ${PROJECT_SOURCE_DIR}/resources/icl-lab.svg
          DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT lab)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME icl-lab)
set(CPACK_PACKAGE_CONTACT "ICL Lab <icl-lab@localhost>")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_LAB_PACKAGE_NAME icl-lab)
set(CPACK_DEBIAN_LAB_PACKAGE_SECTION education)
set(CPACK_DEBIAN_LAB_DESCRIPTION "The window, its lessons, and the command line.")
set(CPACK_DEBIAN_LAB_PACKAGE_SHLIBDEPS ON)
# These are loaded while it runs, so the linker does not know of them.
string(JOIN ", " CPACK_DEBIAN_LAB_PACKAGE_DEPENDS
  qt6-qpa-plugins qt6-translations-l10n "libopenblas0-pthread | libopenblas0-openmp"
  ca-certificates fonts-inter fonts-liberation fonts-dejavu-core fonts-wqy-microhei)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
  string(APPEND CPACK_DEBIAN_LAB_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
set(CPACK_DEBIAN_LAB_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")

set(CPACK_DEBIAN_DEV_PACKAGE_NAME libicl-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_DESCRIPTION "The experiments as a C++ library, for find_package(icl).")
string(JOIN ", " CPACK_DEBIAN_DEV_PACKAGE_DEPENDS
  libeigen3-dev libtomlplusplus-dev libssl-dev libcurl4-openssl-dev libicu-dev libpcre2-dev pkgconf)
set(CPACK_DEBIAN_DEV_PACKAGE_RECOMMENDS "libopenblas0-pthread")
include(CPack)
