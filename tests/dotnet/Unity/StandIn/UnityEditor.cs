// As much of UnityEditor as the Unity package uses. What it would draw or log becomes lines of text.
#nullable disable
using System;
using System.Collections.Generic;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class Editor : ScriptableObject
    {
        public static List<string> Drawn { get; } = new();

        public Object target { get; set; }
        public Object[] targets => new[] { target };

        public bool DrawDefaultInspector() => false;

        public virtual void OnInspectorGUI() { }

        public virtual bool RequiresConstantRepaint() => false;
    }

    public enum MessageType { None }

    public static class EditorGUILayout
    {
        public static Rect GetControlRect() => default;

        public static void HelpBox(string message, MessageType type) => Editor.Drawn.Add(message);

        public static void LabelField(string label, string label2) => Editor.Drawn.Add($"{label}: {label2}");
    }

    public static class EditorGUI
    {
        public static Rect PrefixLabel(Rect totalPosition, GUIContent label)
        {
            Editor.Drawn.Add(label.text);
            return totalPosition;
        }

        public static void ProgressBar(Rect position, float value, string text) =>
            Editor.Drawn[^1] += $": {value} {text}";
    }

    public static class AssetDatabase
    {
        internal static readonly Dictionary<Object, string> Paths = new();

        public static string GetAssetPath(Object assetObject) => Paths.GetValueOrDefault(assetObject, "");
    }

    public sealed class CanEditMultipleObjects : Attribute { }
    public sealed class CustomEditor : Attribute { public CustomEditor(Type inspectedType) { } }
}

namespace UnityEditor.AssetImporters
{
    public sealed class ScriptedImporterAttribute : Attribute
    {
        public ScriptedImporterAttribute(int version, string ext) { }
    }

    public abstract class ScriptedImporter : Object
    {
        public abstract void OnImportAsset(AssetImportContext ctx);
    }

    public class AssetImportContext
    {
        public string assetPath { get; set; }
        public Object mainObject { get; private set; }

        public void AddObjectToAsset(string identifier, Object obj) => AssetDatabase.Paths[obj] = assetPath;

        public void SetMainObject(Object obj) => mainObject = obj;

        public void LogImportError(string msg, Object obj = null) => Debug.Log(msg);

        public void LogImportWarning(string msg, Object obj = null) => Debug.Log(msg);
    }
}
