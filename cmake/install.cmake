# What `cmake --install` puts where, and the Debian package of it. See docs/packaging.md.
set(made ${CMAKE_BINARY_DIR}/packaging)

# The program finds share/fivefold and share/locale from its own place, so those two are fixed.
install(DIRECTORY levels DESTINATION share/fivefold FILES_MATCHING PATTERN *.yaml PATTERN *.replay)
install(TARGETS library)
install(DIRECTORY include/fivefold TYPE INCLUDE)
file(RELATIVE_PATH prefix_from_pkgconfig /prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig /prefix)
configure_file(packaging/fivefold.pc.in ${made}/fivefold.pc @ONLY)
install(FILES ${made}/fivefold.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE)
install(FILES README.md CHANGELOG.md TYPE DOC OPTIONAL)
install(FILES LICENSE TYPE DOC RENAME copyright)

if(NOT FIVEFOLD_WINDOW)
    return()
endif()

add_custom_command(OUTPUT ${made}/fivefold.6.gz ${made}/level.schema.json DEPENDS fivefold
                   COMMAND fivefold manual > ${made}/fivefold.6
                   COMMAND gzip -9nf ${made}/fivefold.6
                   COMMAND fivefold schema > ${made}/level.schema.json)
add_custom_target(packaging ALL DEPENDS ${made}/fivefold.6.gz library)

file(STRINGS src/games/list.h games REGEX "^GAME")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/games/list.h)
list(TRANSFORM games REPLACE "GAME\\((.*)\\)"
     "\n        <match type=\"string\" offset=\"0:2048\" value=\"game: \\1\"/>")
string(CONCAT level_matches ${games})
configure_file(packaging/fivefold.mime.xml.in ${made}/fivefold.xml @ONLY)

set(data ${CMAKE_INSTALL_DATAROOTDIR})
install(TARGETS fivefold)
install(FILES ${made}/level.schema.json DESTINATION share/fivefold)
install(FILES ${made}/fivefold.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${made}/fivefold.xml DESTINATION ${data}/mime/packages)
install(FILES packaging/fivefold.desktop DESTINATION ${data}/applications)
install(FILES packaging/fivefold.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES packaging/fivefold.metainfo.xml DESTINATION ${data}/metainfo
        RENAME invalid.fivefold.Fivefold.metainfo.xml)
install(FILES packaging/completion/fivefold.bash DESTINATION ${data}/bash-completion/completions
        RENAME fivefold)
install(FILES packaging/completion/_fivefold DESTINATION ${data}/zsh/vendor-completions)
install(FILES packaging/completion/fivefold.fish DESTINATION ${data}/fish/vendor_completions.d)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Fivefold authors <authors@fivefold.invalid>" CACHE STRING
    "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five games, with tools to make levels and prove them winnable")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"A 3D speedrun platformer, a 3D magnet puzzle-platformer, a chain-reaction
puzzle, a one-button runner for children, and a plant grown by the voice.
With a level editor, solvers, replays that verify, and a C library that plays
all five without a window.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_SOURCE_DIR}/packaging/debian/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# What is loaded by name while running, and so is not seen by dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-manrope, libegl1, libegl-mesa0 | libegl-vendor, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
    GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# Debian's own files go only into the package.
string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(packaging/debian/changelog.in ${made}/changelog @ONLY)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_SOURCE_DIR}/packaging/debian/finish.cmake)
set(CPACK_FIVEFOLD_CHANGELOG ${made}/changelog)
include(CPack)
