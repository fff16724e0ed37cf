using System.Collections.Generic;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    public sealed class AxisInfo
    {
        internal AxisInfo(in mien_axis_info info, IReadOnlyList<BandInfo> bands) =>
            (Name, Kind, Min, Max, Bands) = (NewString(info.name), info.kind, info.min, info.max, bands);

        public string Name { get; }

        public AxisKind Kind { get; }

        public double Min { get; }

        public double Max { get; }

        /// <summary>The lowest first.</summary>
        public IReadOnlyList<BandInfo> Bands { get; }
    }

    public sealed class BandInfo
    {
        internal BandInfo(in mien_band_info info) => (Name, Min, Max) = (NewString(info.name), info.min, info.max);

        public string Name { get; }

        public double Min { get; }

        public double Max { get; }
    }

    public sealed class FactInfo
    {
        internal FactInfo(in mien_fact_info info, DataTypeInfo type)
        {
            (Name, Scope, Type) = (NewString(info.name), info.scope, type);
            Default = new Value(info.default_value, NewString(info.default_value.text));
        }

        public string Name { get; }

        public FactScope Scope { get; }

        public DataTypeInfo Type { get; }

        public Value Default { get; }
    }

    /// <summary>An event, an action, a cue or a script.</summary>
    public sealed class Signature
    {
        internal Signature(string name, IReadOnlyList<ParamInfo> parameters) => (Name, Params) = (name, parameters);

        public string Name { get; }

        public IReadOnlyList<ParamInfo> Params { get; }
    }

    public sealed class ParamInfo
    {
        internal ParamInfo(string name, DataTypeInfo type) => (Name, Type) = (name, type);

        public string Name { get; }

        public DataTypeInfo Type { get; }
    }

    /// <summary>The type of a fact or a parameter.</summary>
    public sealed class DataTypeInfo
    {
        internal DataTypeInfo(in mien_type_info info, IReadOnlyList<string> choices)
        {
            (Kind, Choices) = (info.kind, choices);
            if (info.bounded != 0) (Min, Max) = (info.min, info.max);
        }

        public DataType Kind { get; }

        /// <summary>Null unless it is a number or an integer with a range.</summary>
        public double? Min { get; }

        public double? Max { get; }

        public IReadOnlyList<string> Choices { get; }
    }
}
