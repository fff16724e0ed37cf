using Mien.Native;

namespace Mien
{
    /// <summary>A sentence about a character.</summary>
    public readonly struct Description
    {
        internal Description(in Call call, string text, in mien_description native)
        {
            Text = text;
            Language = call.String(native.language);
            FellBack = native.fell_back != 0;
            LeftOut = (int)native.left_out;
        }

        /// <summary>Empty when there is nothing to say.</summary>
        public string Text { get; }

        /// <summary>The catalog's language that was used.</summary>
        public string Language { get; }

        /// <summary>Some of it is in a parent language or the source language.</summary>
        public bool FellBack { get; }

        /// <summary>How many thoughts with <c>mention: always</c> did not fit in <c>max_tokens</c>.</summary>
        public int LeftOut { get; }

        public override string ToString() => Text;
    }
}
