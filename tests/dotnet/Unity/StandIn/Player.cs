#nullable disable
using System;
using System.Collections.Generic;
using System.Reflection;

namespace UnityEngine
{
    /// <summary>One scene, whose components get their messages in the order that Unity's manual gives.</summary>
    public sealed class Player : IDisposable
    {
        private const BindingFlags Members = BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.Public;

        private readonly List<MonoBehaviour> _components = new(), _unstarted = new();
        private readonly Dictionary<(MonoBehaviour, string), Action> _messages = new();

        public Player(string dataFolder, bool isEditor)
        {
            (Application.persistentDataPath, Application.isEditor) = (dataFolder, isEditor);
            Debug.Lines.Clear();
        }

        public static List<string> Log => Debug.Lines;

        internal bool IsUnloading { get; private set; }

        /// <summary><paramref name="setUp"/> stands for what the scene has serialized.</summary>
        public T Add<T>(string name, Action<T> setUp = null, MonoBehaviour beside = null)
            where T : MonoBehaviour, new()
        {
            GameObject owner = beside?.gameObject ?? new GameObject { scene = new() { Owner = this } };
            var component = new T { name = name, gameObject = owner, transform = beside?.transform ?? new Transform() };
            owner.Components.Add(component);
            setUp?.Invoke(component);
            _components.Insert(_components.FindLastIndex(each => Order(each) <= Order(component)) + 1, component);
            _unstarted.Add(component);
            Send(component, "Awake");
            Send(component, "OnEnable");
            return component;
        }

        public void Frame(float seconds, float timeScale = 1)
        {
            (Time.deltaTime, Time.unscaledDeltaTime) = (seconds * timeScale, seconds);
            foreach (MonoBehaviour each in _unstarted) Send(each, "Start");
            _unstarted.Clear();
            SendToEnabled("Update");
            SendToEnabled("LateUpdate");
        }

        public void Destroy(MonoBehaviour component)
        {
            if (component.enabled) Send(component, "OnDisable");
            Send(component, "OnDestroy");
            component.IsDestroyed = true;
            _components.Remove(component);
        }

        public void Suspend()
        {
            foreach (MonoBehaviour each in _components)
            {
                each.GetType().GetMethod("OnApplicationPause", Members)?.Invoke(each, new object[] { true });
            }
        }

        /// <summary>As after an edit of a script during play: only what Unity can serialize is left.</summary>
        public void ReloadScripts()
        {
            SendToEnabled("OnDisable");
            foreach (MonoBehaviour each in _components)
            {
                object fresh = Activator.CreateInstance(each.GetType());
                foreach (FieldInfo field in each.GetType().GetFields(Members | BindingFlags.Static))
                {
                    Type type = field.FieldType;
                    bool isKept = type.IsPrimitive || type.IsEnum || type == typeof(string)
                        || type.IsSubclassOf(typeof(Object));
                    if (field.IsStatic) field.SetValue(null, null);
                    else if (!isKept) field.SetValue(each, field.GetValue(fresh));
                }
            }
            SendToEnabled("OnEnable");
        }

        public void BeginToQuit() => SendToEnabled("OnApplicationQuit");

        public void Quit()
        {
            BeginToQuit();
            while (_components.Count > 0) Destroy(_components[^1]);
        }

        /// <summary>Unloads the scene. Unity promises no order; here the world goes last.</summary>
        public void Dispose()
        {
            IsUnloading = true;
            while (_components.Count > 0) Destroy(_components[^1]);
        }

        private static int Order(MonoBehaviour component) =>
            component.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0;

        private void SendToEnabled(string message)
        {
            for (int index = 0; index < _components.Count; index++)
            {
                if (_components[index].enabled) Send(_components[index], message);
            }
        }

        private void Send(MonoBehaviour component, string message)
        {
            if (!_messages.TryGetValue((component, message), out Action call))
            {
                MethodInfo method = component.GetType().GetMethod(message, Members);
                call = (Action)method?.CreateDelegate(typeof(Action), component);
                _messages[(component, message)] = call;
            }
            try
            {
                call?.Invoke();
            }
            catch (Exception thrown)
            {
                Debug.LogException(thrown, component);
            }
        }
    }
}
