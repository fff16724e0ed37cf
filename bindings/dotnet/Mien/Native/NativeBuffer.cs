using System;
using System.Runtime.InteropServices;

namespace Mien.Native
{
    /// <summary>
    /// Memory that the collector does not move, aligned to 8. It is freed at the latest by a finalizer.
    /// </summary>
    internal sealed unsafe class NativeBuffer : SafeHandle
    {
        public NativeBuffer(nuint size) : base(IntPtr.Zero, ownsHandle: true)
        {
            Size = size;
            SetHandle(Marshal.AllocHGlobal((IntPtr)Taken));
            GC.AddMemoryPressure(Taken);
        }

        public byte* Data => (byte*)handle;

        public nuint Size { get; }

        public override bool IsInvalid => handle == IntPtr.Zero;

        private long Taken => Math.Max(checked((long)Size), 1);

        protected override bool ReleaseHandle()
        {
            Marshal.FreeHGlobal(handle);
            GC.RemoveMemoryPressure(Taken);
            return true;
        }
    }
}
