/* The types that reflection gives. They can be read, and last as long as their program. */
#ifndef SPRY_GLSLANG_TYPES_H
#define SPRY_GLSLANG_TYPES_H

#include <cstring>
#include <memory>
#include <string>
#include <vector>

#include "spry_c_interface.h"

namespace glslang
{

using TString = std::string;

enum TBasicType {
    EbtVoid,
    EbtFloat,
    EbtDouble,
    EbtFloat16,
    EbtInt8,
    EbtUint8,
    EbtInt16,
    EbtUint16,
    EbtInt,
    EbtUint,
    EbtInt64,
    EbtUint64,
    EbtBool,
    EbtAtomicUint,
    EbtSampler, /* also a texture or an image */
    EbtStruct,
    EbtBlock,
    EbtAccStruct,
    EbtReference
};

enum TStorageQualifier { EvqVaryingIn, EvqVaryingOut, EvqUniform, EvqBuffer };
enum TSamplerDim { EsdNone, Esd1D, Esd2D, Esd3D, EsdCube, EsdRect, EsdBuffer, EsdSubpass };

struct TSampler {
    TBasicType type = EbtVoid; /* of a texel */
    TSamplerDim dim = EsdNone;
    bool arrayed = false, shadow = false, ms = false;
    bool image = false;    /* a storage image or a subpass input */
    bool combined = false; /* a texture with its sampler */
    bool sampler = false;  /* a sampler alone */

    bool isImage() const { return image && !isSubpass(); }
    bool isTexture() const { return !sampler && !image; }
    bool isSubpass() const { return dim == EsdSubpass; }
    bool isBuffer() const { return dim == EsdBuffer; }
    bool isCombined() const { return combined; }
    bool isPureSampler() const { return sampler; }
    bool isArrayed() const { return arrayed; }
    bool isShadow() const { return shadow; }
    bool isMultiSample() const { return ms; }
};

struct TQualifier {
    enum : unsigned { layoutSetEnd = ~0U, layoutBindingEnd = ~0U, layoutLocationEnd = ~0U };

    TStorageQualifier storage = EvqUniform;
    unsigned layoutSet = layoutSetEnd, layoutBinding = layoutBindingEnd, layoutLocation = layoutLocationEnd;
    int layoutOffset = -1;
    bool layoutPushConstant = false, readonly = false, writeonly = false;

    bool hasSet() const { return layoutSet != layoutSetEnd; }
    bool hasBinding() const { return layoutBinding != layoutBindingEnd; }
    bool hasLocation() const { return layoutLocation != layoutLocationEnd; }
    bool hasOffset() const { return layoutOffset != -1; }
    bool isPushConstant() const { return layoutPushConstant; }
    bool isReadOnly() const { return readonly; }
    bool isWriteOnly() const { return writeonly; }
    bool isUniformOrBuffer() const { return storage == EvqUniform || storage == EvqBuffer; }
    bool isPipeInput() const { return storage == EvqVaryingIn; }
    bool isPipeOutput() const { return storage == EvqVaryingOut; }
};

class TType;

struct TTypeLoc {
    const TType *type;
};

using TTypeList = std::vector<TTypeLoc>;

/* Of an array, all but the questions about its length are about its elements. */
class TType
{
  public:
    TBasicType getBasicType() const { return basicType; }
    const TQualifier &getQualifier() const { return qualifier; }
    const TSampler &getSampler() const { return sampler; }

    bool isScalar() const { return !isVector() && !isMatrix() && !isStruct() && !isArray(); }
    bool isVector() const { return item.rows > 1 && !isMatrix(); }
    bool isMatrix() const { return item.columns > 1; }
    int getVectorSize() const { return isVector() ? static_cast<int>(item.rows) : !isMatrix(); }
    int getMatrixCols() const { return isMatrix() ? static_cast<int>(item.columns) : 0; }
    int getMatrixRows() const { return isMatrix() ? static_cast<int>(item.rows) : 0; }

    bool isArray() const { return whole.element != nullptr; }
    bool isSizedArray() const { return whole.length != 0; }
    bool isUnsizedArray() const { return isArray() && !isSizedArray(); }
    int getOuterArraySize() const { return static_cast<int>(whole.length); }
    int getCumulativeArraySize() const { return static_cast<int>(elementCount); }

    bool isOpaque() const { return basicType == EbtSampler || isAtomic() || basicType == EbtAccStruct; }
    bool isAtomic() const { return basicType == EbtAtomicUint; }
    bool isTexture() const { return basicType == EbtSampler && sampler.isTexture(); }
    bool isImage() const { return sampler.isImage(); }
    bool isSubpass() const { return sampler.isSubpass(); }

    bool isStruct() const { return item.is_structure; }
    const TString &getTypeName() const { return typeName; }
    const TString &getFieldName() const { return fieldName; }

    /* Null unless it is a structure or a block. The first call makes the list, so two threads must not share it. */
    const TTypeList *getStruct() const
    {
        for (auto i = static_cast<unsigned>(memberList.size()); i < item.member_count; i++) {
            members.emplace_back(newMember(i));
            memberList.push_back(TTypeLoc{members.back().get()});
        }
        return isStruct() ? &memberList : nullptr;
    }

  private:
    friend class TObjectReflection;

    TType(const glslang_spry_type_t *type, const TQualifier &itsQualifier, bool isBlock) : qualifier(itsQualifier)
    {
        glslang_spry_type_get_shape(type, &whole);
        item = whole;
        for (itemHandle = type; item.element; glslang_spry_type_get_shape(itemHandle, &item)) {
            elementCount *= item.length;
            itemHandle = item.element;
        }
        if (item.is_structure) {
            typeName = item.name;
            basicType = isBlock ? EbtBlock : EbtStruct;
        } else {
            basicType = *item.component ? numberType() : opaqueType();
        }
    }

    TType *newMember(unsigned index) const
    {
        TQualifier inherited = qualifier;
        inherited.layoutSet = inherited.layoutBinding = inherited.layoutLocation = TQualifier::layoutSetEnd;
        const char *name = nullptr;
        const glslang_spry_type_t *type =
            glslang_spry_type_get_member(itemHandle, index, &name, &inherited.layoutOffset);
        TType *member = new TType(type, inherited, false);
        member->fieldName = name;
        return member;
    }

    TBasicType numberType() const
    {
        static const struct {
            const char *component;
            unsigned bits;
            TBasicType type;
        } numbers[] = {
            {"float", 16, EbtFloat16}, {"float", 32, EbtFloat}, {"float", 64, EbtDouble}, {"bool", 32, EbtBool},
            {"int", 8, EbtInt8},       {"int", 16, EbtInt16},   {"int", 32, EbtInt},      {"int", 64, EbtInt64},
            {"uint", 8, EbtUint8},     {"uint", 16, EbtUint16}, {"uint", 32, EbtUint},    {"uint", 64, EbtUint64},
        };
        for (const auto &number : numbers)
            if (number.bits == item.bits && std::strcmp(number.component, item.component) == 0)
                return number.type;
        return EbtVoid;
    }

    bool isSpelledWith(const char *word) const { return std::strstr(item.name, word) != nullptr; }

    /* Also fills in the sampler, from a name such as "usampler2DMSArray". */
    TBasicType opaqueType()
    {
        static const struct {
            const char *word;
            TSamplerDim dim;
        } dims[] = {{"1D", Esd1D},     {"2D", Esd2D},         {"3D", Esd3D},          {"Cube", EsdCube},
                    {"Rect", EsdRect}, {"Buffer", EsdBuffer}, {"subpass", EsdSubpass}};
        if (isSpelledWith("atomic_uint"))
            return EbtAtomicUint;
        if (isSpelledWith("accelerationStructure"))
            return EbtAccStruct;
        if (isSpelledWith("address"))
            return EbtReference;
        for (const auto &known : dims)
            if (isSpelledWith(known.word))
                sampler.dim = known.dim;
        sampler.arrayed = isSpelledWith("Array");
        sampler.shadow = isSpelledWith("Shadow");
        sampler.ms = isSpelledWith("MS");
        sampler.image = isSpelledWith("image") || sampler.isSubpass();
        sampler.combined = isSpelledWith("sampler") && sampler.dim != EsdNone;
        sampler.sampler = isSpelledWith("sampler") && sampler.dim == EsdNone;
        if (sampler.dim != EsdNone)
            sampler.type = texelType();
        return sampler.dim != EsdNone || sampler.sampler ? EbtSampler : EbtVoid;
    }

    TBasicType texelType() const
    {
        static const struct {
            const char *prefix;
            TBasicType type;
        } texels[] = {{"image", EbtFloat}, {"f16", EbtFloat16}, {"i64", EbtInt64},
                      {"u64", EbtUint64},  {"i", EbtInt},       {"u", EbtUint}};
        for (const auto &texel : texels)
            if (std::strncmp(item.name, texel.prefix, std::strlen(texel.prefix)) == 0)
                return texel.type;
        return EbtFloat;
    }

    glslang_spry_shape_t whole = {}, item = {}; /* with its arrays, and without */
    const glslang_spry_type_t *itemHandle = nullptr;
    unsigned elementCount = 1;
    TBasicType basicType = EbtVoid;
    TQualifier qualifier;
    TSampler sampler;
    TString typeName, fieldName;
    mutable std::vector<std::unique_ptr<TType>> members;
    mutable TTypeList memberList;
};

} // namespace glslang

#endif
