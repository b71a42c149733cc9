# po/LANGUAGE.po is compiled to where gettext finds it, in the build folder and when installed.
find_program(MSGFMT msgfmt REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS po/*.po)
foreach(translation ${translations})
    get_filename_component(language ${translation} NAME_WE)
    set(folder ${CMAKE_BINARY_DIR}/share/locale/${language}/LC_MESSAGES)
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(OUTPUT ${folder}/fivefold.mo DEPENDS ${translation}
                       COMMAND ${MSGFMT} --check-format -o ${folder}/fivefold.mo ${translation})
    list(APPEND catalogues ${folder}/fivefold.mo)
    install(FILES ${folder}/fivefold.mo DESTINATION share/locale/${language}/LC_MESSAGES)
endforeach()
add_custom_target(translations ALL DEPENDS ${catalogues})
add_dependencies(shown translations)

# For scripts/update-translations.
add_executable(level_text EXCLUDE_FROM_ALL po/level_text.c)
target_link_libraries(level_text PRIVATE headless)
