/* Gathers the messages of GlslangToSpv. */
#ifndef SPRY_GLSLANG_LOGGER_H
#define SPRY_GLSLANG_LOGGER_H

#include <string>
#include <vector>

namespace spv
{

class SpvBuildLogger
{
  public:
    void tbdFunctionality(const std::string &feature) { add("TBD functionality: ", feature); }
    void missingFunctionality(const std::string &feature) { add("Missing functionality: ", feature); }
    void warning(const std::string &message) { add("warning: ", message); }
    void error(const std::string &message) { add("error: ", message); }

    /* A line for each, in the order in which they came. */
    std::string getAllMessages() const { return lines; }

  private:
    void add(const char *kind, const std::string &text) { lines += kind + text + "\n"; }

    std::string lines;
};

} // namespace spv

#endif
