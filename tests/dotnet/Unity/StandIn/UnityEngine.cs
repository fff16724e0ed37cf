// As much of UnityEngine as the Unity package and its example use. It is not Unity.
#nullable disable
using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public class Object
    {
        internal bool IsDestroyed;

        public string name { get; set; } = "";

        // A destroyed object equals null.
        public static bool operator ==(Object x, Object y) =>
            ReferenceEquals(x is { IsDestroyed: false } ? x : null, y is { IsDestroyed: false } ? y : null);

        public static bool operator !=(Object x, Object y) => !(x == y);

        public override bool Equals(object other) => ReferenceEquals(this, other);

        public override int GetHashCode() => base.GetHashCode();
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public sealed class GameObject : Object
    {
        internal readonly List<object> Components = new();

        public SceneManagement.Scene scene { get; internal set; }
    }

    public sealed class Transform : Object
    {
        public Vector3 position { get; set; }
        public Vector3 eulerAngles { get; set; }
    }

    public class MonoBehaviour : Object
    {
        public bool enabled { get; set; } = true;
        public GameObject gameObject { get; internal set; }
        public Transform transform { get; internal set; }

        public T GetComponent<T>() => (T)gameObject.Components.Find(each => each is T);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public static Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta)
        {
            (float x, float y, float z) = (target.x - current.x, target.y - current.y, target.z - current.z);
            float share = maxDistanceDelta / MathF.Sqrt(x * x + y * y + z * z);
            return share < 1 ? new(current.x + x * share, current.y + y * share, current.z + z * share) : target;
        }

        public static bool operator ==(Vector3 a, Vector3 b) => (a.x, a.y, a.z) == (b.x, b.y, b.z);

        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);

        public override bool Equals(object other) => other is Vector3 vector && this == vector;

        public override int GetHashCode() => (x, y, z).GetHashCode();
    }

    public struct Rect { }

    public class GUIContent
    {
        public GUIContent(string text) => this.text = text;

        public string text { get; set; }
    }

    public static class Time
    {
        public static float deltaTime { get; internal set; }
        public static float unscaledDeltaTime { get; internal set; }
    }

    public static class Application
    {
        public static bool isEditor { get; internal set; }
        public static bool isPlaying => true;
        public static string persistentDataPath { get; internal set; }
    }

    public static class Debug
    {
        internal static readonly List<string> Lines = new();

        public static void Log(object message) => Lines.Add($"{message}");

        public static void LogWarning(object message, Object context) => Log(message);

        public static void LogException(Exception exception, Object context) => Log(exception.Message);
    }

    public static class PlayerPrefs
    {
        internal static Dictionary<string, string> InMemory = new(), OnDisk = new();

        public static bool HasKey(string key) => InMemory.ContainsKey(key);

        public static string GetString(string key) => InMemory.GetValueOrDefault(key, "");

        public static void SetString(string key, string value) => InMemory[key] = value;

        public static void DeleteKey(string key) => InMemory.Remove(key);

        public static void Save() => OnDisk = new(InMemory);
    }

    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class DefaultExecutionOrder : Attribute
    {
        public DefaultExecutionOrder(int order) => this.order = order;

        public int order { get; }
    }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class HideInInspector : Attribute { }
    public sealed class MinAttribute : Attribute { public MinAttribute(float min) { } }
    public sealed class PreferBinarySerialization : Attribute { }
    public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public sealed class SerializeField : Attribute { }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction<T0>(T0 arg0);

    [Serializable]
    public class UnityEvent<T0>
    {
        private UnityAction<T0> _listeners;

        public void AddListener(UnityAction<T0> call) => _listeners += call;

        public void RemoveListener(UnityAction<T0> call) => _listeners -= call;

        public void Invoke(T0 arg0) => _listeners?.Invoke(arg0);
    }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        internal Player Owner;

        public bool isLoaded => !Owner.IsUnloading;

        public static bool operator ==(Scene lhs, Scene rhs) => lhs.Owner == rhs.Owner;

        public static bool operator !=(Scene lhs, Scene rhs) => !(lhs == rhs);

        public override bool Equals(object other) => other is Scene scene && this == scene;

        public override int GetHashCode() => Owner.GetHashCode();
    }
}
