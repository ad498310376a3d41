/* The inner comment /* ends */ but the outer one does not. // error: this comment is never closed
