// SPV_KHR_cooperative_matrix, with the interface that DXC's header of this name has.
#pragma once
#include <vk/spirv.h>

#if __SPIRV_MINOR_VERSION__ < 6
#error "cooperative matrices need a target of Vulkan 1.3 or later"
#endif

namespace vk {
namespace khr {
namespace detail {

enum Opcode {
    ConvertFToU = 109, ConvertFToS, ConvertSToF, ConvertUToF, UConvert, SConvert, FConvert,
    CompositeConstruct = 80, CopyObject = 83, Bitcast = 124, MatrixTimesScalar = 143,
    SNegate = 126, FNegate, IAdd, FAdd, ISub, FSub, IMul, FMul, UDiv, SDiv, FDiv,
    TypeMatrix = 4456, MatrixLoad, MatrixStore, MatrixMulAdd, MatrixLength
};

template <typename T> struct Kind {
    static const bool is_float = (T)0.5 != (T)0;
    static const bool is_signed = !is_float && (T)-1 < (T)0;
};

template <typename From, typename To> struct Conversion {
    static const bool keeps_width = sizeof(From) == sizeof(To);
    static const uint between_floats = keeps_width ? CopyObject : FConvert;
    static const uint from_float = Kind<To>::is_float ? between_floats : Kind<To>::is_signed ? ConvertFToS : ConvertFToU;
    static const uint to_float = Kind<From>::is_signed ? ConvertSToF : ConvertUToF;
    static const uint between_integers = keeps_width ? Bitcast : Kind<From>::is_signed ? SConvert : UConvert;
    static const uint opcode = Kind<From>::is_float ? from_float : Kind<To>::is_float ? to_float : between_integers;
};

template <uint opcode, typename Result, typename A> [[vk::ext_instruction(opcode)]] Result apply(A a);
template <uint opcode, typename A, typename B> [[vk::ext_instruction(opcode)]] A combine(A a, B b);

template <typename Matrix, typename T> [[vk::ext_instruction(MatrixLoad)]]
Matrix load([[vk::ext_reference]] T first, uint layout, uint stride, [[vk::ext_literal]] uint access);
template <typename Matrix, typename T> [[vk::ext_instruction(MatrixLoad)]]
Matrix load([[vk::ext_reference]] T first, uint layout, uint stride, [[vk::ext_literal]] uint access, uint scope);
template <typename Matrix, typename Pointer> [[vk::ext_instruction(MatrixLoad)]]
Matrix load_through(Pointer first, uint layout, uint stride, [[vk::ext_literal]] uint access, uint scope);

template <typename T, typename Matrix> [[vk::ext_instruction(MatrixStore)]]
void store([[vk::ext_reference]] T first, Matrix value, uint layout, uint stride, [[vk::ext_literal]] uint access);
template <typename T, typename Matrix> [[vk::ext_instruction(MatrixStore)]]
void store([[vk::ext_reference]] T first, Matrix value, uint layout, uint stride, [[vk::ext_literal]] uint access, uint scope);
template <typename Pointer, typename Matrix> [[vk::ext_instruction(MatrixStore)]]
void store_through(Pointer first, Matrix value, uint layout, uint stride, [[vk::ext_literal]] uint access, uint scope);

template <typename A, typename B, typename C> [[vk::ext_instruction(MatrixMulAdd)]]
C multiply_add(A a, B b, C c, [[vk::ext_literal]] uint operands);

static const uint coherent_load = MemoryAccessNonPrivatePointerMask | MemoryAccessMakePointerVisibleMask;
static const uint coherent_store = MemoryAccessNonPrivatePointerMask | MemoryAccessMakePointerAvailableMask;

}

template <typename T, Scope scope, uint rows, uint columns, CooperativeMatrixUse use>
class CooperativeMatrix {
    using SpirvMatrixType = SpirvOpaqueType<detail::TypeMatrix, T, integral_constant<uint, scope>,
        integral_constant<uint, rows>, integral_constant<uint, columns>, integral_constant<uint, use> >;

    [[vk::ext_capability(/* VulkanMemoryModel */ 5345)]] SpirvMatrixType _matrix;

    static const bool is_float = detail::Kind<T>::is_float;
    static const bool hasSignedIntegerComponentType = detail::Kind<T>::is_signed;

    static CooperativeMatrix wrap(SpirvMatrixType value)
    {
        CooperativeMatrix result;
        result._matrix = value;
        return result;
    }

    static CooperativeMatrix Splat(T value) { return wrap(detail::apply<detail::CompositeConstruct, SpirvMatrixType>(value)); }

    [[vk::ext_instruction(detail::MatrixLength)]] static uint length_of([[vk::ext_literal]] SpirvMatrixType type);
    static uint GetLength()
    {
        CooperativeMatrix any;
        return length_of(any._matrix);
    }

    T Get(uint index) { return _matrix[index]; }
    void Set(T value, uint index) { _matrix[index] = value; }

    template <typename To> CooperativeMatrix<To, scope, rows, columns, use> cast()
    {
        typedef CooperativeMatrix<To, scope, rows, columns, use> Result;
        return Result::wrap(detail::apply<detail::Conversion<T, To>::opcode, typename Result::SpirvMatrixType>(_matrix));
    }

    CooperativeMatrix negate()
    {
        return wrap(detail::apply<is_float ? detail::FNegate : detail::SNegate, SpirvMatrixType>(_matrix));
    }
    CooperativeMatrix operator+(CooperativeMatrix other)
    {
        return wrap(detail::combine<is_float ? detail::FAdd : detail::IAdd>(_matrix, other._matrix));
    }
    CooperativeMatrix operator-(CooperativeMatrix other)
    {
        return wrap(detail::combine<is_float ? detail::FSub : detail::ISub>(_matrix, other._matrix));
    }
    CooperativeMatrix operator*(CooperativeMatrix other)
    {
        return wrap(detail::combine<is_float ? detail::FMul : detail::IMul>(_matrix, other._matrix));
    }
    CooperativeMatrix operator/(CooperativeMatrix other)
    {
        const uint integer_division = hasSignedIntegerComponentType ? detail::SDiv : detail::UDiv;
        return wrap(detail::combine<is_float ? detail::FDiv : integer_division>(_matrix, other._matrix));
    }
    CooperativeMatrix operator*(T scalar) { return wrap(detail::combine<detail::MatrixTimesScalar>(_matrix, scalar)); }

    template <uint access, CooperativeMatrixLayout layout, typename U>
    static CooperativeMatrix Load(StructuredBuffer<U> data, uint index, uint stride)
    {
        return wrap(detail::load<SpirvMatrixType>(data[index], layout, stride, access));
    }
    template <uint access, CooperativeMatrixLayout layout, typename U>
    static CooperativeMatrix Load(RWStructuredBuffer<U> data, uint index, uint stride)
    {
        return wrap(detail::load<SpirvMatrixType>(data[index], layout, stride, access));
    }
    template <uint access, CooperativeMatrixLayout layout, typename U>
    static CooperativeMatrix CoherentLoad(RWStructuredBuffer<U> data, uint index, uint stride)
    {
        return wrap(detail::load<SpirvMatrixType>(data[index], layout, stride, access | detail::coherent_load, ScopeQueueFamily));
    }
    template <uint access, CooperativeMatrixLayout layout, typename U>
    static CooperativeMatrix Load(WorkgroupSpirvPointer<U> data, uint stride)
    {
        return wrap(detail::load_through<SpirvMatrixType>(data, layout, stride, access | detail::coherent_load, ScopeWorkgroup));
    }

    template <uint access, CooperativeMatrixLayout layout, typename U>
    void Store(RWStructuredBuffer<U> data, uint index, uint stride)
    {
        detail::store(data[index], _matrix, layout, stride, access);
    }
    template <uint access, CooperativeMatrixLayout layout, typename U>
    void CoherentStore(RWStructuredBuffer<U> data, uint index, uint stride)
    {
        detail::store(data[index], _matrix, layout, stride, access | detail::coherent_store, ScopeQueueFamily);
    }
    template <uint access, CooperativeMatrixLayout layout, typename U>
    void Store(WorkgroupSpirvPointer<U> data, uint stride)
    {
        detail::store_through(data, _matrix, layout, stride, access | detail::coherent_store, ScopeWorkgroup);
    }

    // The same, with no memory operands.
    template <CooperativeMatrixLayout layout, typename Buffer>
    static CooperativeMatrix Load(Buffer data, uint index, uint stride) { return Load<0, layout>(data, index, stride); }
    template <CooperativeMatrixLayout layout, typename Buffer>
    static CooperativeMatrix CoherentLoad(Buffer data, uint index, uint stride) { return CoherentLoad<0, layout>(data, index, stride); }
    template <CooperativeMatrixLayout layout, typename Pointer>
    static CooperativeMatrix Load(Pointer data, uint stride) { return Load<0, layout>(data, stride); }
    template <CooperativeMatrixLayout layout, typename Buffer>
    void Store(Buffer data, uint index, uint stride) { Store<0, layout>(data, index, stride); }
    template <CooperativeMatrixLayout layout, typename Buffer>
    void CoherentStore(Buffer data, uint index, uint stride) { CoherentStore<0, layout>(data, index, stride); }
    template <CooperativeMatrixLayout layout, typename Pointer>
    void Store(Pointer data, uint stride) { Store<0, layout>(data, stride); }
};

template <typename T, Scope scope, uint rows, uint columns>
using CooperativeMatrixA = CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixAKHR>;
template <typename T, Scope scope, uint rows, uint columns>
using CooperativeMatrixB = CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixBKHR>;
template <typename T, Scope scope, uint rows, uint columns>
using CooperativeMatrixAccumulator = CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixAccumulatorKHR>;

namespace detail {

template <uint operands, typename A, typename B, typename C> C accumulate(A a, B b, C c)
{
    const uint all_signed = 0xF;
    return C::wrap(multiply_add(a._matrix, b._matrix, c._matrix, operands | (C::hasSignedIntegerComponentType ? all_signed : 0)));
}

}

template <typename T, Scope scope, uint rows, uint columns, uint depth>
CooperativeMatrixAccumulator<T, scope, rows, columns> cooperativeMatrixMultiplyAdd(
    CooperativeMatrixA<T, scope, rows, depth> a, CooperativeMatrixB<T, scope, depth, columns> b,
    CooperativeMatrixAccumulator<T, scope, rows, columns> c)
{
    return detail::accumulate<CooperativeMatrixOperandsMaskNone>(a, b, c);
}

template <typename T, Scope scope, uint rows, uint columns, uint depth>
CooperativeMatrixAccumulator<T, scope, rows, columns> cooperativeMatrixSaturatingMultiplyAdd(
    CooperativeMatrixA<T, scope, rows, depth> a, CooperativeMatrixB<T, scope, depth, columns> b,
    CooperativeMatrixAccumulator<T, scope, rows, columns> c)
{
    return detail::accumulate<CooperativeMatrixOperandsSaturatingAccumulationKHRMask>(a, b, c);
}

}
}
