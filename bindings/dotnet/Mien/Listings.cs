using System;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    /// <summary>How much of one limit is in use.</summary>
    public readonly struct Capacity
    {
        internal Capacity(in Call call, in mien_capacity native)
        {
            Name = call.String(native.name);
            Used = native.used;
            Peak = native.peak;
            Limit = native.limit;
        }

        /// <summary>The limit's name in C, such as <c>kept_bytes</c>.</summary>
        public string Name { get; }

        public long Used { get; }

        /// <summary>The most at any moment since the world was made, grown or reloaded.</summary>
        public long Peak { get; }

        public long Limit { get; }
    }

    /// <summary>A relationship value that has been written.</summary>
    public readonly struct Pair
    {
        internal Pair(in Call call, in mien_pair native)
        {
            Axis = call.Catalog.Axes[(int)native.axis].Name;
            Toward = call.String(native.toward);
        }

        public string Axis { get; }

        public string Toward { get; }
    }

    /// <summary>A relationship fact that is not at its default.</summary>
    public readonly struct FactPair
    {
        internal FactPair(in Call call, in mien_fact_pair native)
        {
            Fact = call.Catalog.Facts[(int)native.fact].Name;
            Toward = call.String(native.toward);
        }

        public string Fact { get; }

        public string Toward { get; }
    }

    /// <summary>A character's copies of one thought about one target.</summary>
    public readonly struct Thought
    {
        internal Thought(in Call call, in mien_thought native)
        {
            Name = call.String(native.name);
            About = call.StringOrNull(native.about);
            Copies = (int)native.copies;
            Left = native.ends == 0 ? null : Duration(native.left);
            IsHeld = native.held != 0;
        }

        public string Name { get; }

        public string? About { get; }

        public int Copies { get; }

        /// <summary>Until the last copy ends. Null if it does not.</summary>
        public TimeSpan? Left { get; }

        /// <summary>It has <c>while</c>.</summary>
        public bool IsHeld { get; }
    }

    /// <summary>What all copies of a thought do to one value just now.</summary>
    public readonly struct ThoughtAmount
    {
        internal ThoughtAmount(in Call call, in mien_thought_amount native)
        {
            Axis = call.Catalog.Axes[(int)native.axis].Name;
            Toward = call.StringOrNull(native.toward);
            Adds = native.adds;
            Pulls = native.pulls;
        }

        public string Axis { get; }

        public string? Toward { get; }

        public double Adds { get; }

        public double Pulls { get; }
    }

    /// <summary>How one script, state or goal stands with a character.</summary>
    public readonly struct Reason
    {
        internal Reason(in Call call, in mien_reason native)
        {
            Kind = native.kind;
            Standing = native.standing;
            Name = call.String(native.name);
            Machine = call.StringOrNull(native.machine);
            Priority = native.priority;
            Worth = native.worth;
            Cost = native.cost;
        }

        public ReasonKind Kind { get; }

        public Standing Standing { get; }

        public string Name { get; }

        /// <summary>A state's.</summary>
        public string? Machine { get; }

        /// <summary>A script's.</summary>
        public double Priority { get; }

        /// <summary>An open goal's. Its score is its worth less its cost.</summary>
        public double Worth { get; }

        public double Cost { get; }
    }

    /// <summary>Something that a condition holds back.</summary>
    public readonly struct Unmet
    {
        internal Unmet(in Call call, in mien_unmet native)
        {
            Kind = native.kind;
            Name = call.String(native.name);
            Machine = call.StringOrNull(native.machine);
            Terms = call.String(native.terms);
        }

        public UnmetKind Kind { get; }

        public string Name { get; }

        /// <summary>A state's.</summary>
        public string? Machine { get; }

        /// <summary>The terms that are false or unknown, such as <c>meals &gt;= 1 (meals is 0)</c>.</summary>
        public string Terms { get; }
    }

    /// <summary>One of a character's verbs, and whether a model may use it now.</summary>
    public readonly struct VerbOffer
    {
        internal VerbOffer(in Call call, in mien_verb_offer native)
        {
            Name = call.String(native.name);
            Offer = native.offer;
            Note = call.StringOrNull(native.note);
        }

        public string Name { get; }

        /// <summary>All but <see cref="Offer.On"/> mean that the verb is off.</summary>
        public Offer Offer { get; }

        /// <summary>The designer's words for why its gate shuts it.</summary>
        public string? Note { get; }
    }
}
