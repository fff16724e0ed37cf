using System;
using UnityEngine;

namespace Mien.Unity
{
    /// <summary>A blob as an asset. Each <c>.mien</c> file in a project is imported as one.</summary>
    [PreferBinarySerialization]
    public sealed class MienCatalog : ScriptableObject
    {
        [SerializeField, HideInInspector]
        private byte[] _blob = Array.Empty<byte>();

        /// <summary>For a blob that a game gets in another way, as from a download.</summary>
        public static MienCatalog FromBytes(ReadOnlySpan<byte> blob)
        {
            MienCatalog asset = CreateInstance<MienCatalog>();
            asset._blob = blob.ToArray();
            return asset;
        }

        /// <summary>Verifies the blob anew at each call.</summary>
        public Catalog Open() => Catalog.FromBytes(_blob);
    }
}
