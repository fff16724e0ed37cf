using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Mien.Native
{
    internal static unsafe partial class Imports
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
        // These players link their plug-ins statically.
        private const string Library = "__Internal";
#else
        private const string Library = "mien_c";
#endif

        private const long TicksPerMicrosecond = 10;

        public static void RequireVersion()
        {
            uint found = mien_version();
            if (found >= MIEN_VERSION_NUMBER) return;
            throw new MienException(
                Status.Newer,
                $"The native library {Library} is release {found}, and this assembly needs {MIEN_VERSION_NUMBER}. "
                + "Unity keeps an old library loaded until it is restarted.");
        }

        public static ReadOnlySpan<byte> Bytes(mien_text text) => new(text.data, checked((int)text.size));

        public static string NewString(mien_text text) => Encoding.UTF8.GetString(Bytes(text));

        public static string MessageOf(Status status) => Marshal.PtrToStringAnsi((IntPtr)mien_status_message(status));

        /// <summary>To the nearest; but what is not zero keeps its sign, since zero often means a default.</summary>
        public static long Microseconds(TimeSpan time)
        {
            long whole = Math.DivRem(time.Ticks, TicksPerMicrosecond, out long rest);
            return whole == 0 || Math.Abs(rest) * 2 >= TicksPerMicrosecond ? whole + Math.Sign(rest) : whole;
        }

        public static TimeSpan Duration(long microseconds) =>
            microseconds > long.MaxValue / TicksPerMicrosecond
                ? TimeSpan.MaxValue
                : new TimeSpan(microseconds * TicksPerMicrosecond);

        public static uint Flag(bool value) => value ? 1u : 0u;

        public static uint SizeOf<T>() where T : unmanaged => (uint)sizeof(T);
    }
}
