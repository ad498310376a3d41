// Tells the linker that JavaScript supplies these, so that any other undefined symbol is an error. See host.h.
for (const name of ['read_file', 'take_diagnostic', 'take_span', 'take_output', 'take_reflection'])
    LibraryManager.library['host_' + name] = function () {};
