using System;
using System.IO;
using UnityEditor.AssetImporters;

namespace Mien.Unity
{
    [ScriptedImporter(1, "mien")]
    internal sealed class BlobImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext ctx)
        {
            // Even a bad blob becomes an asset, so that scenes keep their references to it.
            var asset = MienCatalog.FromBytes(File.ReadAllBytes(ctx.assetPath));
            ctx.AddObjectToAsset("catalog", asset);
            ctx.SetMainObject(asset);
            try
            {
                asset.Open();
            }
            catch (MienException refusal)
            {
                ctx.LogImportError($"{ctx.assetPath}: {refusal.Message}");
            }
            catch (DllNotFoundException)
            {
                ctx.LogImportWarning($"{ctx.assetPath} was not verified: there is no mien_c library for this editor.");
            }
        }
    }
}
