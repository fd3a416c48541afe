# Runs on the staged .deb, and puts files where Debian's tools look for them.
file(GLOB_RECURSE completion "${CPACK_TEMPORARY_DIRECTORY}/_quod")
string(REGEX REPLACE "/zsh/site-functions/_quod$" "" share "${completion}")
file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
file(COPY_FILE "${share}/doc/quod/LICENSE" "${share}/doc/quod/copyright")
file(READ "${share}/doc/quod/THIRD-PARTY.md" third_party)
file(APPEND "${share}/doc/quod/copyright" "\n${third_party}")
execute_process(COMMAND gzip -9n "${share}/man/man1/quod.1" COMMAND_ERROR_IS_FATAL ANY)
