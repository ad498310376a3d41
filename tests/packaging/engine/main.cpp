#include <cstdio>

#include <glslang/Public/ResourceLimits.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <shaderc/shaderc.hpp>
#include <spirv-tools/optimizer.hpp>

int main()
{
    const char *text = "#version 450\nvoid main() {}\n";
    glslang::TShader shader(EShLangVertex);
    shader.setStrings(&text, 1);
    glslang::TProgram program;
    program.addShader(&shader);
    if (!shader.parse(GetDefaultResources(), 100, false, EShMsgVulkanRules) || !program.link(EShMsgDefault))
        return 1;

    std::vector<uint32_t> words;
    glslang::GlslangToSpv(*program.getIntermediate(EShLangVertex), words);
    spvtools::Optimizer optimizer(SPV_ENV_VULKAN_1_0);
    std::string listing;
    if (!optimizer.RegisterSizePasses().Run(words.data(), words.size(), &words) ||
        !spvtools::SpirvTools(SPV_ENV_VULKAN_1_0).Disassemble(words, &listing))
        return 1;
    std::fputs(listing.c_str(), stdout);
}
