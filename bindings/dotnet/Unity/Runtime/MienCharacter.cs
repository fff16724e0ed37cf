using System;
using UnityEngine;
using UnityEngine.Events;

namespace Mien.Unity
{
    /// <summary>
    /// A character that lives from this component's <c>Start</c> until it is destroyed, and stands where its transform
    /// is. If the world has one with its id already, as after a load, it takes that one.
    /// </summary>
    [AddComponentMenu("Mien/Mien Character"), DisallowMultipleComponent]
    public sealed class MienCharacter : MonoBehaviour
    {
        [SerializeField, Tooltip("If there is none, it is the first Mien World that was enabled.")]
        private MienWorld? _world;

        [SerializeField, Tooltip("Its name in saves, and as a target. If it is empty, it is the game object's name.")]
        private string _id = "";

        [SerializeField, Tooltip("One of the catalog's characters. If it is empty, it just has every axis.")]
        private string _kind = "";

        [SerializeField] private UnityEvent<CrossingEvent> _crossed = new();
        [SerializeField] private UnityEvent<ActionStartedEvent> _actionStarted = new();
        [SerializeField] private UnityEvent<ActionCancelledEvent> _actionCancelled = new();
        [SerializeField] private UnityEvent<ScriptEvent> _scriptChanged = new();
        [SerializeField] private UnityEvent<TransitionEvent> _transitioned = new();
        [SerializeField] private UnityEvent<CueEvent> _cued = new();
        [SerializeField] private UnityEvent<LineEvent> _lineSaid = new();
        [SerializeField] private UnityEvent<RestoredEvent> _restored = new();

        private Character _character;

        // Unity keeps this, but not the handle, when it reloads scripts during play.
        private bool _hasSpawned;

        public MienWorld? World { get => _world; set => Set(ref _world, value); }

        /// <summary>Give each copy of a prefab its own, right after <c>Instantiate</c>.</summary>
        public string Id { get => string.IsNullOrEmpty(_id) ? name : _id; set => Set(ref _id, value); }

        /// <summary>One of the catalog's characters.</summary>
        public string Kind { get => _kind; set => Set(ref _kind, value); }

        /// <summary>Reading it before <c>Start</c> spawns it then.</summary>
        public Character Character
        {
            get
            {
                if (_character == default) Spawn();
                // A load may have removed it, and a later one brought it back.
                if (!_character.IsAlive && !_character.World.IsDisposed
                    && _character.World.TryFindCharacter(_character.Id, out Character again))
                {
                    _character = again;
                }
                return _character;
            }
        }

        /// <summary>Whether it has been spawned, and has not been removed since.</summary>
        public bool IsAlive => _character != default && Character.IsAlive;

        public UnityEvent<CrossingEvent> Crossed => _crossed;

        /// <summary>The character waits until a listener finishes the event's handle.</summary>
        public UnityEvent<ActionStartedEvent> ActionStarted => _actionStarted;

        public UnityEvent<ActionCancelledEvent> ActionCancelled => _actionCancelled;

        public UnityEvent<ScriptEvent> ScriptChanged => _scriptChanged;

        public UnityEvent<TransitionEvent> Transitioned => _transitioned;

        public UnityEvent<CueEvent> Cued => _cued;

        public UnityEvent<LineEvent> LineSaid => _lineSaid;

        /// <summary>Its own state, or the whole world's, has been loaded or reloaded.</summary>
        public UnityEvent<RestoredEvent> Restored => _restored;

        private void Awake()
        {
            // With scene reloading switched off, a component keeps its fields from the last play.
            if (_character != default && _character.World.IsDisposed) _character = default;
        }

        private void OnEnable()
        {
            if (_hasSpawned && _character == default) Spawn();
        }

        private void Start()
        {
            if (_character == default) Spawn();
        }

        private void LateUpdate()
        {
            if (IsAlive) FollowTransform();
        }

        private void OnDestroy()
        {
            _hasSpawned = false;
            if (_character == default || _world == null) return;
            _world.Remove(_character.Id);
            // If the world is about to go too, it is saved as it is, with no script ended by a removal.
            bool goesWithWorld = _world.IsQuitting
                || (!gameObject.scene.isLoaded && gameObject.scene == _world.gameObject.scene);
            if (IsAlive && !goesWithWorld) _character.Remove();
        }

        private void Set<T>(ref T setting, T value)
        {
            if (_hasSpawned) throw new InvalidOperationException($"'{Id}' is spawned, so its settings can't change.");
            setting = value;
        }

        private void Spawn()
        {
            if (_world == null) _world = MienWorld.Main;
            if (_world == null) throw new InvalidOperationException($"There is no MienWorld for '{name}'.");
            string id = Id;
            World world = _world.World;
            if (!world.TryFindCharacter(id, out Character character)) character = world.Spawn(id, _kind);
            _world.Add(id, this);
            (_character, _id, _hasSpawned) = (character, id, true);
            FollowTransform();
        }

        private void FollowTransform()
        {
            _character.SetPosition(transform.position.ToMien());
            if (_character.Profile != null) _character.SetFacing(0 - transform.eulerAngles.y);
        }
    }
}
