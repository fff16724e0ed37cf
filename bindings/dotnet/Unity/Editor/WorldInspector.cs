using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Mien.Unity
{
    /// <summary>Shows a world's clock, facts and use of its limits above its settings.</summary>
    [CustomEditor(typeof(MienWorld))]
    internal sealed class WorldInspector : Editor
    {
        public override bool RequiresConstantRepaint() => Application.isPlaying;

        public override void OnInspectorGUI()
        {
            var component = (MienWorld)target;
            if (component.IsRunning) Show(component.World);
            DrawDefaultInspector();
        }

        private static void Show(World world)
        {
            EditorGUILayout.LabelField("Played", $"{world.Now:d\\d\\ hh\\:mm\\:ss}");
            foreach (FactInfo fact in world.Catalog.Facts.Where(fact => fact.Scope == FactScope.World))
            {
                EditorGUILayout.LabelField(fact.Name, world.GetFact(fact.Name).ToString());
            }
            foreach (Capacity each in world.ListCapacities())
            {
                EditorGUILayout.LabelField(each.Name, $"{each.Used} of {each.Limit}, at most {each.Peak}");
            }
        }
    }
}
