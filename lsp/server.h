/* What the server remembers, and the messages that it answers. */
#ifndef SPRY_LSP_SERVER_H
#define SPRY_LSP_SERVER_H

#include "common/system.h"
#include "common/table.h"
#include "protocol.h"

/* A list that outlasts a round: texts in a row, each with its NUL. */
typedef Buffer KeptList;

void keep_text(KeptList *list, const char *text);
TextList kept_texts(const KeptList *list);

/* A file that is open in the editor. */
typedef struct Document {
    struct Document *next;
    Buffer uri, path, text; /* the path is as resolve_path spells it */
    unsigned version;
    spry_language language; /* as the editor says; or else SPRY_LANGUAGE_INFER */

    /* How it is checked; see units.h */
    KeptList unit;
    unsigned guess;
    FileStamp manifest_stamp;
    KeptList files_read; /* by its latest check */
} Document;

typedef struct Server {
    Document *documents;
    Buffer root;     /* the workspace's folder, with a separator at its end; or empty */
    Buffer manifest; /* if the settings name one */
    KeptList flags;  /* for the shaders that no manifest lists */
    spry_pool pool;
    spry_cache *cache;

    /* These last for a round. */
    struct {
        Table files;     /* SourceText, by each path that has led to it */
        Table manifests; /* see units.c */
        Table surveys;   /* see survey.c */
    } round;
} Server;

/* A request about a document. */
typedef struct Request {
    Server *server;
    const cJSON *parameters;
    Document *document;
    struct SourceText *text;
    size_t offset;       /* of its position, if it has one */
    const char *refusal; /* set to answer with an error */
} Request;

/* NULL is an empty answer. */
typedef cJSON *Answerer(Request *request);

Answerer answer_code_actions;                                     /* diagnostics.c */
Answerer answer_definition, answer_references, answer_highlights; /* navigation.c */
Answerer answer_symbols;                                          /* outline.c */
Answerer answer_prepare_rename, answer_rename;                    /* rename.c */
Answerer answer_hover, answer_completion, answer_signature_help;  /* assistance.c */

/* documents.c */

Document *find_document(const Server *server, const char *uri);

typedef void Notice(Server *server, const cJSON *parameters);
Notice open_document, change_document, close_document, review_documents;

void free_document(Document *document);

/* diagnostics.c */

void publish_diagnostics(Server *server, Document *document);
void withdraw_diagnostics(const Document *document);

#endif
