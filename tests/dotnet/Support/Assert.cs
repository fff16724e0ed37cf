using System;
using System.Collections.Generic;
using System.Linq;

namespace Mien.Tests
{
    internal static class Assert
    {
        public static void True(bool holds, string what = "the condition")
        {
            if (!holds) throw new InvalidOperationException($"Expected {what} to hold.");
        }

        public static void Equal<T>(T expected, T actual)
        {
            if (!Equals(expected, actual)) throw new InvalidOperationException($"Expected {expected}, got {actual}.");
        }

        public static void Same(IEnumerable<string> expected, IEnumerable<string> actual)
        {
            string[] left = expected.Append("the end").ToArray(), right = actual.Append("the end").ToArray();
            for (int index = 0; index < left.Length; index++) Equal(left[index], right[index]);
        }

        public static void Are(IEnumerable<string> actual, params string[] expected) => Same(expected, actual);

        public static void Contains(string part, string text) =>
            True(text.Contains(part, StringComparison.Ordinal), $"'{part}' in '{text}'");

        public static T Throws<T>(Action action) where T : Exception
        {
            try
            {
                action();
            }
            catch (T thrown)
            {
                return thrown;
            }
            throw new InvalidOperationException($"Expected {typeof(T).Name}.");
        }

        public static void Refused(Status status, Action action, string naming = "")
        {
            MienException thrown = Throws<MienException>(action);
            Equal(status, thrown.Status);
            Contains(naming, thrown.Message);
        }
    }
}
