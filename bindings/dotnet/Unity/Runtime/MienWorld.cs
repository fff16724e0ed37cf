using System;
using System.Collections.Generic;
using System.IO;
using UnityEngine;

namespace Mien.Unity
{
    public enum AutosavePlace
    {
        None = 0,
        /// <summary>A folder under <c>Application.persistentDataPath</c>.</summary>
        Files = 1,
        PlayerPrefs = 2,
    }

    /// <summary>
    /// Owns a <see cref="Mien.World"/>, plays it in each frame, and passes its events to each
    /// <see cref="MienCharacter"/>. Its settings are read when the world is first used. Disabling it pauses the world.
    /// </summary>
    [AddComponentMenu("Mien/Mien World"), DisallowMultipleComponent, DefaultExecutionOrder(-100)]
    public sealed class MienWorld : MonoBehaviour
    {
        private static MienWorld? s_main;

        private readonly Dictionary<string, MienCharacter> _components = new();

        [SerializeField, Tooltip("A .mien file from `mien build`.")]
        private MienCatalog? _catalog;

        [SerializeField]
        private long _seed;

        [SerializeField, Range(0, 23.99f), Tooltip("The time of day at which a new world starts.")]
        private float _startHour;

        [SerializeField, Min(1), Tooltip("How many characters to make room for at first. The world grows past it.")]
        private int _characters = 64;

        [SerializeField]
        private AutosavePlace _autosave;

        [SerializeField]
        private string _saveSlot = "slot1";

        private World? _world;

        // Unity keeps private strings, but no World, when it reloads scripts during play.
        private string _saveForScriptReload = "";

        /// <summary>
        /// The world of a character that names none: the one that was enabled while there was no other.
        /// </summary>
        public static MienWorld? Main => s_main != null ? s_main : null;

        public MienCatalog? Catalog { get => _catalog; set => Set(ref _catalog, value); }

        public long Seed { get => _seed; set => Set(ref _seed, value); }

        public float StartHour { get => _startHour; set => Set(ref _startHour, value); }

        public int Characters { get => _characters; set => Set(ref _characters, value); }

        public AutosavePlace Autosave { get => _autosave; set => Set(ref _autosave, value); }

        public string SaveSlot { get => _saveSlot; set => Set(ref _saveSlot, value); }

        /// <summary>It is made at its first use, and disposed with this component.</summary>
        public World World => _world ??= Create();

        /// <summary>Whether the world has been made, and is not yet disposed.</summary>
        public bool IsRunning => _world is { IsDisposed: false };

        internal bool IsQuitting { get; private set; }

        /// <summary>The component of the character with this id, or null.</summary>
        public MienCharacter? FindCharacter(string id) => _components.GetValueOrDefault(id);

        internal void Add(string id, MienCharacter component)
        {
            if (_components.TryAdd(id, component)) return;
            throw new InvalidOperationException($"Two MienCharacter components have the id '{id}'; give each its own.");
        }

        internal void Remove(string id) => _components.Remove(id);

        private void Awake()
        {
            // With scene reloading switched off, a component keeps its fields from the last play.
            if (_world is { IsDisposed: true }) _world = null;
        }

        private void OnEnable()
        {
            if (s_main == null) s_main = this;
            if (IsRunning) _saveForScriptReload = "";
        }

        private void Update()
        {
            // A game may call off its quitting.
            IsQuitting = false;
            if (_world == null)
            {
                // So that a missing or bad catalog is logged once, and not in each frame.
                try
                {
                    _world = Create();
                }
                finally
                {
                    enabled = _world != null;
                }
            }
            if (IsRunning) _world.Update(Time.deltaTime, Time.unscaledDeltaTime);
        }

        private void OnApplicationPause(bool isPaused)
        {
            if (isPaused) Flush();
        }

        private void OnApplicationQuit()
        {
            IsQuitting = true;
            Flush();
        }

        private void OnDisable()
        {
            if (IsRunning && Application.isEditor) _saveForScriptReload = World.Export();
            Flush();
        }

        private void OnDestroy()
        {
            if (s_main == this) s_main = null;
            _saveForScriptReload = "";
            _components.Clear();
            _world?.Dispose();
        }

        private void Set<T>(ref T setting, T value)
        {
            if (IsRunning) throw new InvalidOperationException("The world is running, so its settings can't change.");
            setting = value;
        }

        private void Flush()
        {
            if (IsRunning && World.Autosave?.Store != null) World.Autosave.Flush();
        }

        private World Create()
        {
            if (_catalog == null) throw new InvalidOperationException($"The MienWorld of '{name}' has no catalog.");
            var world = new World(_catalog.Open(), new WorldOptions
            {
                Seed = unchecked((ulong)_seed),
                Start = TimeSpan.FromMinutes(Math.Round(_startHour * 60.0)),
                Characters = _characters,
            });
            world.Crossed += e => ComponentOf(e.Who)?.Crossed.Invoke(e);
            world.ActionStarted += e => ComponentOf(e.Who)?.ActionStarted.Invoke(e);
            world.ActionCancelled += e => ComponentOf(e.Who)?.ActionCancelled.Invoke(e);
            world.ScriptChanged += e => ComponentOf(e.Who)?.ScriptChanged.Invoke(e);
            world.Transitioned += e => ComponentOf(e.Who)?.Transitioned.Invoke(e);
            world.Cued += e => ComponentOf(e.Who)?.Cued.Invoke(e);
            world.LineSaid += e => ComponentOf(e.Who)?.LineSaid.Invoke(e);
            world.Restored += TellOfRestoring;
            world.Noticed += e => Debug.LogWarning($"Mien: '{e.Source}' of '{e.Who}': {e.Kind}, {e.Status}", this);
            world.Failed += failure => Debug.LogException(failure, this);

            if (_autosave == AutosavePlace.PlayerPrefs) world.StartAutosave(new PlayerPrefsStore(_saveSlot));
            if (_autosave == AutosavePlace.Files)
            {
                world.StartAutosave(new FileStore(Path.Combine(Application.persistentDataPath, "mien", _saveSlot)));
            }
            if (!string.IsNullOrEmpty(_saveForScriptReload)) world.Import(_saveForScriptReload);
            _saveForScriptReload = "";
#if UNITY_EDITOR
            string path = UnityEditor.AssetDatabase.GetAssetPath(_catalog);
            if (path.EndsWith(".mien", StringComparison.Ordinal)) world.Watch(Path.GetFullPath(path));
#endif
            return world;
        }

        // A new component with a removed character's id does not get that one's last events.
        private MienCharacter? ComponentOf(Character who) =>
            _components.TryGetValue(who.Id, out MienCharacter component) && component.Character == who
                ? component
                : null;

        private void TellOfRestoring(RestoredEvent restored)
        {
            if (restored.Who != default)
            {
                ComponentOf(restored.Who)?.Restored.Invoke(restored);
                return;
            }
            // A copy, since a listener may spawn or destroy.
            foreach (MienCharacter component in new List<MienCharacter>(_components.Values))
            {
                component.Restored.Invoke(restored);
            }
        }
    }
}
