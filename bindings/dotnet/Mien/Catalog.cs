using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    /// <summary>
    /// A verified blob from <c>mien build</c>, and what it declares. It never changes, so any number of worlds and
    /// threads may share it. There is nothing to dispose: its copy of the blob goes when nothing refers to it.
    /// </summary>
    public sealed unsafe class Catalog
    {
        /// <summary>The blob, and behind it the handle.</summary>
        private readonly NativeBuffer _memory;

        private Catalog(NativeBuffer memory, int blobSize, mien_catalog* catalog)
        {
            (_memory, BlobSize) = (memory, blobSize);
            Handle = catalog;
            ClockScale = mien_clock_scale(catalog);
            Languages = Texts(mien_language_count(catalog), index => mien_language(Handle, index));
            Axes = List(mien_axis_count(catalog), ReadAxis);
            Facts = List(mien_declared_count(catalog, Declared.Fact), ReadFact);
            Events = Signatures(Declared.Event);
            Actions = Signatures(Declared.Action);
            Cues = Signatures(Declared.Cue);
            Scripts = Signatures(Declared.Script);
            Objects = Names(Declared.Object);
            Characters = Names(Declared.Character);
            Traits = Names(Declared.Trait);
            Thoughts = Names(Declared.Thought);
            Targets = Names(Declared.Target);
            Remarks = Names(Declared.Remark);
            Machines = Names(Declared.Machine);
            Rules = Names(Declared.Rule);
            Goals = Names(Declared.Goal);
            Emotes = Texts(mien_emote_count(catalog), index => mien_emote_name(Handle, index));
            Channels = Texts(mien_channel_count(catalog), index => mien_channel_name(Handle, index));
            Weights = Texts(mien_weight_count(catalog), index => mien_weight_name(Handle, index));

            AxisIds = new(Axes.Select(axis => axis.Name), name => mien_find_axis(Handle, name), Status.UnknownAxis);
            BandIds = List((uint)Axes.Count, axis => new NameTable(
                Axes[(int)axis].Bands.Select(band => band.Name), name => mien_find_band(Handle, axis, name),
                Status.UnknownBand));
            FactIds = new(Names(Declared.Fact), name => mien_find_fact(Handle, name), Status.UnknownFact);
            EventIds = new(Names(Declared.Event), name => mien_find_event(Handle, name), Status.UnknownEvent);
            ScriptIds = new(Names(Declared.Script), name => mien_find_script(Handle, name), Status.UnknownScript);
            EmoteIds = new(Emotes, name => mien_find_emote(Handle, name), Status.UnknownEmote);
            ChannelIds = new(Channels, name => mien_find_channel(Handle, name), Status.UnknownChannel);
        }

        /// <summary>Game seconds per real second.</summary>
        public double ClockScale { get; }

        /// <summary>The first is the source language.</summary>
        public IReadOnlyList<string> Languages { get; }

        public IReadOnlyList<AxisInfo> Axes { get; }

        public IReadOnlyList<FactInfo> Facts { get; }

        public IReadOnlyList<Signature> Events { get; }

        /// <summary>The first is the built-in walk, <c>go_to</c>.</summary>
        public IReadOnlyList<Signature> Actions { get; }

        public IReadOnlyList<Signature> Cues { get; }

        public IReadOnlyList<Signature> Scripts { get; }

        public IReadOnlyList<string> Objects { get; }

        public IReadOnlyList<string> Characters { get; }

        public IReadOnlyList<string> Traits { get; }

        public IReadOnlyList<string> Thoughts { get; }

        public IReadOnlyList<string> Targets { get; }

        public IReadOnlyList<string> Remarks { get; }

        public IReadOnlyList<string> Machines { get; }

        public IReadOnlyList<string> Rules { get; }

        public IReadOnlyList<string> Goals { get; }

        public IReadOnlyList<string> Emotes { get; }

        public IReadOnlyList<string> Channels { get; }

        /// <summary>The face's weights, in the order in which <c>Character.Present</c> gives them.</summary>
        public IReadOnlyList<string> Weights { get; }

        internal mien_catalog* Handle { get; }

        internal int BlobSize { get; }

        internal NameTable AxisIds { get; }

        internal IReadOnlyList<NameTable> BandIds { get; }

        internal NameTable FactIds { get; }

        internal NameTable EventIds { get; }

        internal NameTable ScriptIds { get; }

        internal NameTable EmoteIds { get; }

        internal NameTable ChannelIds { get; }

        /// <summary>Copies a blob and verifies it.</summary>
        public static Catalog FromBytes(ReadOnlySpan<byte> blob) => Open(blob, path: null);

        /// <summary>Reads a blob and verifies it. The file is not held open.</summary>
        public static Catalog FromFile(string path)
        {
            using var arena = new Arena();
            nuint size = mien_mapped_file_bytes_needed();
            mien_mapped_file* file;
            MienException.Check(mien_mapped_file_open(arena.Text(path), arena.Take<byte>(size), size, &file), path);
            try
            {
                nuint length = mien_mapped_file_size(file);
                if (length > int.MaxValue) throw MienException.Of(Status.NotABlob, path);
                return Open(new ReadOnlySpan<byte>(mien_mapped_file_data(file), (int)length), path);
            }
            finally
            {
                mien_mapped_file_close(file);
            }
        }

        internal static Catalog Open(ReadOnlySpan<byte> bytes, string? path)
        {
            RequireVersion();
            nuint blobSize = (nuint)bytes.Length, offset = (blobSize + 7) / 8 * 8;
            var memory = new NativeBuffer(offset + mien_catalog_bytes_needed());
            bytes.CopyTo(new Span<byte>(memory.Data, bytes.Length));
            mien_catalog* catalog;
            Status status = mien_catalog_open(
                memory.Data, blobSize, memory.Data + offset, memory.Size - offset, &catalog);
            if (status == Status.Ok) return new Catalog(memory, bytes.Length, catalog);
            memory.Dispose();
            throw MienException.Of(status, path);
        }

        internal bool HasBlob(ReadOnlySpan<byte> bytes)
        {
            bool same = bytes.SequenceEqual(new ReadOnlySpan<byte>(_memory.Data, BlobSize));
            GC.KeepAlive(_memory);
            return same;
        }

        internal string? BandName(uint axis, uint band) =>
            band == MIEN_NO_ID ? null : Axes[(int)axis].Bands[(int)band].Name;

        private static ReadOnlyCollection<T> List<T>(uint count, Func<uint, T> read)
        {
            var items = new T[count];
            for (uint index = 0; index < count; index++) items[index] = read(index);
            return Array.AsReadOnly(items);
        }

        private static ReadOnlyCollection<string> Texts(uint count, Func<uint, mien_text> read) =>
            List(count, index => NewString(read(index)));

        private ReadOnlyCollection<string> Names(Declared kind) =>
            Texts(mien_declared_count(Handle, kind), index => ReadDeclared(kind, index).name);

        private ReadOnlyCollection<Signature> Signatures(Declared kind) =>
            List(mien_declared_count(Handle, kind), index => ReadSignature(kind, index));

        private Signature ReadSignature(Declared kind, uint index)
        {
            mien_declared_info info = ReadDeclared(kind, index);
            return new Signature(NewString(info.name), List(info.param_count, param => ReadParam(kind, index, param)));
        }

        private mien_declared_info ReadDeclared(Declared kind, uint index)
        {
            var info = new mien_declared_info { struct_size = SizeOf<mien_declared_info>() };
            MienException.Check(mien_declared_info_at(Handle, kind, index, &info));
            return info;
        }

        private ParamInfo ReadParam(Declared kind, uint index, uint param)
        {
            var info = new mien_param_info { struct_size = SizeOf<mien_param_info>() };
            MienException.Check(mien_param_info_at(Handle, kind, index, param, &info));
            return new ParamInfo(NewString(info.name), ReadType(info.type));
        }

        private FactInfo ReadFact(uint fact)
        {
            var info = new mien_fact_info { struct_size = SizeOf<mien_fact_info>() };
            MienException.Check(mien_fact_info_at(Handle, fact, &info));
            return new FactInfo(info, ReadType(info.type));
        }

        private DataTypeInfo ReadType(mien_type_info type) =>
            new(type, Texts(type.choice_count, choice => mien_choice_name(Handle, type.first_choice + choice)));

        private AxisInfo ReadAxis(uint axis)
        {
            var info = new mien_axis_info { struct_size = SizeOf<mien_axis_info>() };
            MienException.Check(mien_axis(Handle, axis, &info));
            return new AxisInfo(info, List(info.band_count, band => ReadBand(axis, band)));
        }

        private BandInfo ReadBand(uint axis, uint band)
        {
            var info = new mien_band_info { struct_size = SizeOf<mien_band_info>() };
            MienException.Check(mien_band(Handle, axis, band, &info));
            return new BandInfo(info);
        }
    }
}
