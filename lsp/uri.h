/* Between the editor's names for files and the system's. */
#ifndef SPRY_LSP_URI_H
#define SPRY_LSP_URI_H

/* NULL unless the scheme is "file". */
const char *path_from_uri(const char *uri);

const char *uri_from_path(const char *path);

#endif
