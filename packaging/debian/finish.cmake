# Run by CPack on the staged files, to add what only a Debian package has.
set(docs ${CPACK_TEMPORARY_DIRECTORY}/usr/share/doc/fivefold)
execute_process(COMMAND gzip -9n INPUT_FILE ${CPACK_FIVEFOLD_CHANGELOG}
                OUTPUT_FILE ${docs}/changelog.gz COMMAND_ERROR_IS_FATAL ANY)

# Debian keeps games in /usr/games, which is not on every PATH; a link stays in /usr/bin.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
file(COPY ${usr}/bin/fivefold DESTINATION ${usr}/games)
file(CREATE_LINK ../games/fivefold ${usr}/bin/fivefold SYMBOLIC)
