using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Mien.Unity
{
    /// <summary>Shows a character's live values above its settings. It changes nothing.</summary>
    [CustomEditor(typeof(MienCharacter)), CanEditMultipleObjects]
    internal sealed class CharacterInspector : Editor
    {
        public override bool RequiresConstantRepaint() => Application.isPlaying;

        public override void OnInspectorGUI()
        {
            var component = (MienCharacter)target;
            if (targets.Length == 1 && component.IsAlive) Show(component.Character);
            DrawDefaultInspector();
        }

        private static void Show(Character who)
        {
            Catalog catalog = who.World.Catalog;
            ActivityInfo doing = who.Activity;
            string?[] chain = { doing.Goal, doing.Script, doing.ObjectId, doing.Action };
            EditorGUILayout.LabelField("Doing", string.Join(" > ", chain.Where(part => part != null)));
            foreach (Reason state in who.Explain())
            {
                if (state is { Machine: string machine, Standing: Standing.Current })
                {
                    EditorGUILayout.LabelField(machine, state.Name);
                }
            }
            foreach (AxisInfo axis in catalog.Axes.Where(axis => who.HasAxis(axis.Name)))
            {
                if (axis.Kind != AxisKind.Relationship) ShowValue(who, axis, toward: null);
                foreach (Pair pair in who.ListPairs().Where(pair => pair.Axis == axis.Name))
                {
                    ShowValue(who, axis, pair.Toward);
                }
            }
            foreach (FactInfo fact in catalog.Facts.Where(fact => fact.Scope == FactScope.Character))
            {
                EditorGUILayout.LabelField(fact.Name, who.GetFact(fact.Name).ToString());
            }
            foreach (FactPair pair in who.ListFactPairs())
            {
                Value value = who.GetFact(pair.Fact, pair.Toward);
                EditorGUILayout.LabelField(Label(pair.Fact, pair.Toward), value.ToString());
            }
            foreach (Thought thought in who.ListThoughts())
            {
                EditorGUILayout.LabelField(Label(thought.Name, thought.About), $"×{thought.Copies}");
            }
            string prompt = who.Describe().Text;
            if (prompt != "") EditorGUILayout.HelpBox(prompt, MessageType.None);
        }

        private static void ShowValue(Character who, AxisInfo axis, string? toward)
        {
            double value = who.GetValue(axis.Name, toward);
            var label = new GUIContent(Label(axis.Name, toward));
            Rect bar = EditorGUI.PrefixLabel(EditorGUILayout.GetControlRect(), label);
            float share = (float)((value - axis.Min) / (axis.Max - axis.Min));
            EditorGUI.ProgressBar(bar, share, $"{value:0.##} {who.GetBand(axis.Name, toward)}");
        }

        private static string Label(string name, string? toward) => toward == null ? name : $"{name}({toward})";
    }
}
