using System;
using System.Runtime.InteropServices;
using static Mien.Native.Imports;

namespace Mien.Native
{
    /// <summary>
    /// Lets the library call an <see cref="IStore"/>. Ahead-of-time compilers need static callbacks, and no exception
    /// may unwind through native frames. They find their store through the thread: a GCHandle would keep a forgotten
    /// world, and so its assembly, from ever being unloaded.
    /// </summary>
    internal sealed unsafe class StoreCalls
    {
        private static readonly mien_store_get s_get = Get;
        private static readonly mien_store_set s_set = Set;
        private static readonly mien_store_remove s_remove = Remove;

        [ThreadStatic]
        private static StoreCalls? s_current;

        private readonly StringCache _keys;

        public StoreCalls(StringCache keys) => _keys = keys;

        public static mien_store Table => new()
        {
            struct_size = SizeOf<mien_store>(),
            get = Marshal.GetFunctionPointerForDelegate(s_get),
            set = Marshal.GetFunctionPointerForDelegate(s_set),
            remove = Marshal.GetFunctionPointerForDelegate(s_remove),
        };

        public IStore? Store { get; set; }

        /// <summary>The first exception of the store's since <see cref="Serve"/>.</summary>
        public Exception? Thrown { get; private set; }

        /// <summary>Until the result is disposed, this thread's callbacks go to this store.</summary>
        public Scope Serve()
        {
            var scope = new Scope(s_current);
            (s_current, Thrown) = (this, null);
            return scope;
        }

        [MonoPInvokeCallback(typeof(mien_store_get))]
        private static Status Get(void* context, mien_text key, byte* buffer, nuint capacity, nuint* size)
        {
            StoreCalls calls = s_current!;
            try
            {
                var room = new Span<byte>(buffer, checked((int)capacity));
                if (!calls.Store!.TryRead(calls._keys.Get(Bytes(key)), room, out int found)) return Status.NotStored;
                *size = checked((nuint)found);
                return Status.Ok;
            }
            catch (Exception thrown)
            {
                return calls.Fail(thrown);
            }
        }

        [MonoPInvokeCallback(typeof(mien_store_set))]
        private static Status Set(void* context, mien_text key, mien_text text)
        {
            StoreCalls calls = s_current!;
            try
            {
                calls.Store!.Write(calls._keys.Get(Bytes(key)), Bytes(text));
                return Status.Ok;
            }
            catch (Exception thrown)
            {
                return calls.Fail(thrown);
            }
        }

        [MonoPInvokeCallback(typeof(mien_store_remove))]
        private static Status Remove(void* context, mien_text key)
        {
            StoreCalls calls = s_current!;
            try
            {
                calls.Store!.Remove(calls._keys.Get(Bytes(key)));
                return Status.Ok;
            }
            catch (Exception thrown)
            {
                return calls.Fail(thrown);
            }
        }

        private Status Fail(Exception thrown)
        {
            Thrown ??= thrown;
            return Status.StoreFailed;
        }

        public readonly ref struct Scope
        {
            private readonly StoreCalls? _outer;

            public Scope(StoreCalls? outer) => _outer = outer;

            public void Dispose() => s_current = _outer;
        }
    }

    /// <summary>IL2CPP and Mono's ahead-of-time compiler know this attribute by its name alone.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => Type = type;

        public Type Type { get; }
    }
}
