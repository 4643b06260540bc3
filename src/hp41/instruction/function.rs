//! The one table of functions. The keyboard, listings, `.raw` bytes and the catalogues all read it.

use std::collections::HashMap;
use std::sync::LazyLock;

/// The XROM numbers of the extended functions, the time module and the printer.
pub const EXTENDED: u8 = 25;
pub const TIME: u8 = 26;
pub const PRINTER: u8 = 29;

/// How a function is stored in a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// The first byte of the function's longest form.
    Byte(u8),
    /// The function's module, and its number there.
    Xrom(u8, u8),
    /// The function cannot be programmed.
    Keyboard,
}

/// What a function asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    None,
    Register,
    Flag,
    Digit,
    Label,
    /// A number of three digits.
    Count,
    /// A program's name.
    Name,
    /// A name and then a key.
    Assignment,
}

struct Row {
    name: &'static str,
    other_spellings: &'static [&'static str],
    code: Code,
    argument: Argument,
    summary: &'static str,
}

macro_rules! functions {
    ($($variant:ident $name:literal [$($spelling:literal)*] $code:expr, $argument:ident, $summary:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Function {
            $($variant,)*
        }

        impl Function {
            /// Every function in catalogue order: CAT 3, then CAT 2.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
        }

        const ROWS: &[Row] = {
            use Code::*;
            &[$(Row {
                name: $name,
                other_spellings: &[$($spelling,)*],
                code: $code,
                argument: Argument::$argument,
                summary: $summary,
            },)*]
        };
    };
}

// A row holds the variant, name, other spellings, code, argument and summary. `listing::spelling`
// derives the regular spellings, such as `S+` and `X#Y?`.
functions! {
    Add "+" [] Byte(0x40), None, "Y plus X";
    Subtract "-" [] Byte(0x41), None, "Y minus X";
    Multiply "*" ["×"] Byte(0x42), None, "Y times X";
    Divide "/" ["÷"] Byte(0x43), None, "Y divided by X";
    Reciprocal "1/X" [] Byte(0x60), None, "The reciprocal of X";
    TenToX "10^X" ["ALOG"] Byte(0x57), None, "10 to the power X";
    Abs "ABS" [] Byte(0x61), None, "X without its sign";
    Acos "ACOS" ["COS^-1"] Byte(0x5D), None, "The arc cosine of X";
    Adv "ADV" [] Byte(0x8F), None, "Feeds the paper, and prints the buffer on the right";
    Aoff "AOFF" [] Byte(0x8B), None, "Leaves ALPHA mode";
    Aon "AON" [] Byte(0x8C), None, "Enters ALPHA mode";
    Arcl "ARCL" [] Byte(0x9B), Register, "Appends a register to ALPHA";
    Ashf "ASHF" [] Byte(0x88), None, "Drops the first six characters of ALPHA";
    Asin "ASIN" ["SIN^-1"] Byte(0x5C), None, "The arc sine of X";
    Asn "ASN" [] Keyboard, Assignment, "Assigns a function or a label to a key, for USER mode";
    Asto "ASTO" [] Byte(0x9A), Register, "Stores the first six characters of ALPHA in a register";
    Atan "ATAN" ["TAN^-1"] Byte(0x5E), None, "The arc tangent of X";
    Aview "AVIEW" [] Byte(0x7E), None, "Shows ALPHA";
    Beep "BEEP" [] Byte(0x86), None, "Sounds four tones";
    Bst "BST" [] Keyboard, None, "Goes back one program line";
    Cat "CAT" ["CATALOG"] Keyboard, Digit, "Lists 1 programs, 2 and 3 functions, 4 files, 5 alarms, 6 keys";
    Cf "CF" [] Byte(0xA9), Flag, "Clears a flag";
    Chs "CHS" ["+/-"] Byte(0x54), None, "Changes the sign of X";
    Cla "CLA" [] Byte(0x87), None, "Clears ALPHA";
    Cld "CLD" [] Byte(0x7F), None, "Clears the message from the display";
    Clp "CLP" [] Keyboard, Name, "Clears a program by its name, or the current one";
    Clrg "CLRG" [] Byte(0x8A), None, "Clears all data registers";
    ClSigma "CLΣ" [] Byte(0x70), None, "Clears the six statistics registers";
    Clst "CLST" [] Byte(0x73), None, "Clears the stack";
    Clx "CLX" [] Byte(0x77), None, "Clears X";
    Copy "COPY" [] Keyboard, Name, "Copies a module's program; the built-in one is private, and refuses";
    Cos "COS" [] Byte(0x5A), None, "The cosine of X";
    DegToRad "D-R" [] Byte(0x6A), None, "Turns degrees into radians";
    Dec "DEC" [] Byte(0x5F), None, "Turns an octal number into decimal";
    Deg "DEG" [] Byte(0x80), None, "Takes angles in degrees";
    Del "DEL" [] Keyboard, Count, "Deletes so many program lines, in PRGM mode";
    Dse "DSE" [] Byte(0x97), Register, "Counts a register iiiii.fffcc down, and skips a line at the end";
    End "END" [".END."] Byte(0xC0), None, "Ends a program";
    Eng "ENG" [] Byte(0x9E), Digit, "Shows numbers with exponents that are multiples of three";
    Enter "ENTER^" ["ENTER"] Byte(0x83), None, "Copies X into Y; the next number replaces X";
    Exp "E^X" ["EXP"] Byte(0x55), None, "e to the power X";
    ExpMinus1 "E^X-1" [] Byte(0x58), None, "e to the power X, less 1; precise near zero";
    Fact "FACT" ["N!"] Byte(0x62), None, "The factorial of X, up to 69";
    FlagClear "FC?" [] Byte(0xAD), Flag, "Tests whether a flag is clear";
    FlagClearThenClear "FC?C" [] Byte(0xAB), Flag, "Tests whether a flag is clear, and then clears it";
    Fix "FIX" [] Byte(0x9C), Digit, "Shows numbers with so many decimals";
    Frc "FRC" ["FRAC"] Byte(0x69), None, "The fractional part of X";
    FlagSet "FS?" [] Byte(0xAC), Flag, "Tests whether a flag is set";
    FlagSetThenClear "FS?C" [] Byte(0xAA), Flag, "Tests whether a flag is set, and then clears it";
    Grad "GRAD" [] Byte(0x82), None, "Takes angles in grads";
    Gto "GTO" ["GOTO"] Byte(0xD0), Label, "Goes to a label, or after a point to a line";
    Hms "HMS" [] Byte(0x6C), None, "Turns hours into hours, minutes and seconds, HH.MMSS";
    HmsPlus "HMS+" [] Byte(0x49), None, "Y plus X, both in HH.MMSS";
    HmsMinus "HMS-" [] Byte(0x4A), None, "Y minus X, both in HH.MMSS";
    Hr "HR" [] Byte(0x6D), None, "Turns HH.MMSS into hours";
    Int "INT" [] Byte(0x68), None, "The whole part of X";
    Isg "ISG" [] Byte(0x96), Register, "Counts a register iiiii.fffcc up, and skips a line past the end";
    LastX "LASTX" [] Byte(0x76), None, "Recalls X as it was before the last calculation";
    Lbl "LBL" [] Byte(0xCF), Label, "Marks a place in a program";
    Ln "LN" [] Byte(0x50), None, "The natural logarithm of X";
    Ln1Plus "LN1+X" [] Byte(0x65), None, "The natural logarithm of 1 + X; precise near zero";
    Log "LOG" [] Byte(0x56), None, "The logarithm of X to base 10";
    Mean "MEAN" [] Byte(0x7C), None, "The statistics' means of x and y, into X and Y";
    Mod "MOD" [] Byte(0x4B), None, "The remainder of Y divided by X";
    Oct "OCT" [] Byte(0x6F), None, "Turns a decimal number into octal";
    Off "OFF" [] Byte(0x8D), None, "Switches the calculator off";
    On "ON" [] Keyboard, None, "Sets flag 44, which keeps a real one switched on";
    PolarToRect "P-R" [] Byte(0x4E), None, "Turns a radius in X and an angle in Y into x and y";
    Pack "PACK" [] Keyboard, None, "Gives back the memory that editing has left unused";
    Percent "%" [] Byte(0x4C), None, "X per cent of Y";
    PercentChange "%CH" [] Byte(0x4D), None, "The change from Y to X, in per cent";
    Pi "PI" ["π"] Byte(0x72), None, "Recalls 3.141592654";
    Prompt "PROMPT" [] Byte(0x8E), None, "Shows ALPHA, and stops the program";
    Pse "PSE" [] Byte(0x89), None, "Pauses a program for a moment, taking keyed input";
    RollUp "R^" ["RUP"] Byte(0x74), None, "Rolls the stack up";
    RadToDeg "R-D" [] Byte(0x6B), None, "Turns radians into degrees";
    RectToPolar "R-P" [] Byte(0x4F), None, "Turns x and y into a radius in X and an angle in Y";
    Rad "RAD" [] Byte(0x81), None, "Takes angles in radians";
    Rcl "RCL" [] Byte(0x90), Register, "Recalls a register";
    RollDown "RDN" ["R↓" "RV"] Byte(0x75), None, "Rolls the stack down";
    Rnd "RND" [] Byte(0x6E), None, "Rounds X as the display does";
    Rtn "RTN" [] Byte(0x85), None, "Returns from a subroutine, or stops";
    Sdev "SDEV" [] Byte(0x7D), None, "The statistics' standard deviations, into X and Y";
    Sci "SCI" [] Byte(0x9D), Digit, "Shows numbers with an exponent";
    Sf "SF" [] Byte(0xA8), Flag, "Sets a flag";
    SigmaPlus "Σ+" [] Byte(0x47), None, "Adds the point (X, Y) to the statistics";
    SigmaMinus "Σ-" [] Byte(0x48), None, "Removes the point (X, Y) from the statistics";
    SigmaReg "ΣREG" [] Byte(0x99), Register, "Sets the first of the six statistics registers";
    Sin "SIN" [] Byte(0x59), None, "The sine of X";
    Sign "SIGN" [] Byte(0x7A), None, "−1 for a negative X, 0 for text, and otherwise 1";
    Size "SIZE" [] Keyboard, Count, "Sets the number of data registers";
    Sqrt "SQRT" ["√X"] Byte(0x52), None, "The square root of X";
    Sst "SST" [] Keyboard, None, "Runs one program line, or in PRGM mode shows the next";
    StoAdd "ST+" ["STO+"] Byte(0x92), Register, "Adds X to a register";
    StoSubtract "ST-" ["STO-"] Byte(0x93), Register, "Subtracts X from a register";
    StoMultiply "ST*" ["STO*" "ST×" "STO×"] Byte(0x94), Register, "Multiplies a register by X";
    StoDivide "ST/" ["STO/" "ST÷" "STO÷"] Byte(0x95), Register, "Divides a register by X";
    Sto "STO" [] Byte(0x91), Register, "Stores X in a register";
    Stop "STOP" ["R/S"] Byte(0x84), None, "Stops the program";
    Tan "TAN" [] Byte(0x5B), None, "The tangent of X";
    Tone "TONE" [] Byte(0x9F), Digit, "Sounds one of ten tones";
    View "VIEW" [] Byte(0x98), Register, "Shows a register";
    IsZero "X=0?" [] Byte(0x67), None, "Tests whether X is zero";
    IsNotZero "X≠0?" [] Byte(0x63), None, "Tests whether X is not zero";
    IsNegative "X<0?" [] Byte(0x66), None, "Tests whether X is negative";
    IsNotPositive "X<=0?" [] Byte(0x7B), None, "Tests whether X is zero or negative";
    IsPositive "X>0?" [] Byte(0x64), None, "Tests whether X is positive";
    EqualsY "X=Y?" [] Byte(0x78), None, "Tests whether X equals Y";
    DiffersFromY "X≠Y?" [] Byte(0x79), None, "Tests whether X differs from Y";
    BelowY "X<Y?" [] Byte(0x44), None, "Tests whether X is less than Y";
    AtMostY "X<=Y?" [] Byte(0x46), None, "Tests whether X is at most Y";
    AboveY "X>Y?" [] Byte(0x45), None, "Tests whether X is greater than Y";
    Exchange "X<>" [] Byte(0xCE), Register, "Exchanges X with a register";
    Swap "X<>Y" [] Byte(0x71), None, "Exchanges X and Y";
    Xeq "XEQ" [] Byte(0xE0), Label, "Runs a program, a subroutine or a function";
    Square "X^2" [] Byte(0x51), None, "The square of X";
    Power "Y^X" [] Byte(0x53), None, "Y to the power X";
    Aleng "ALENG" [] Xrom(25, 1), None, "The number of characters in ALPHA";
    Anum "ANUM" [] Xrom(25, 2), None, "The first number in ALPHA";
    Appchr "APPCHR" [] Xrom(25, 3), None, "Appends ALPHA to the text file's current record";
    Apprec "APPREC" [] Xrom(25, 4), None, "Appends ALPHA to the text file as a new record";
    Arclrec "ARCLREC" [] Xrom(25, 5), None, "Appends the text file's current record to ALPHA";
    Arot "AROT" [] Xrom(25, 6), None, "Rotates ALPHA left by X characters";
    Atox "ATOX" [] Xrom(25, 7), None, "Moves the first character of ALPHA into X, as its code";
    Clfl "CLFL" [] Xrom(25, 8), None, "Clears the file named in ALPHA, and keeps its room";
    Clkeys "CLKEYS" [] Xrom(25, 9), None, "Clears all key assignments";
    Crflas "CRFLAS" [] Xrom(25, 10), None, "Creates a text file of X registers, named by ALPHA";
    Crfld "CRFLD" [] Xrom(25, 11), None, "Creates a data file of X registers, named by ALPHA";
    Delchr "DELCHR" [] Xrom(25, 12), None, "Deletes X characters at the text file's pointer";
    Delrec "DELREC" [] Xrom(25, 13), None, "Deletes the text file's current record";
    Emdir "EMDIR" [] Xrom(25, 14), None, "Lists the files, and gives the room left";
    Flsize "FLSIZE" [] Xrom(25, 15), None, "The size of the file named in ALPHA";
    Getkey "GETKEY" [] Xrom(25, 17), None, "Waits up to ten seconds for a key, and gives its code";
    Getp "GETP" [] Xrom(25, 18), None, "Puts the program file named in ALPHA in the last program's place";
    Getr "GETR" [] Xrom(25, 19), None, "Copies the data file named in ALPHA into the registers";
    Getrec "GETREC" [] Xrom(25, 20), None, "Reads the text file's current record into ALPHA";
    Getrx "GETRX" [] Xrom(25, 21), None, "Copies from the data file into registers bbb.eee in X";
    Getsub "GETSUB" [] Xrom(25, 22), None, "Adds the program file named in ALPHA after the last program";
    Getx "GETX" [] Xrom(25, 23), None, "Reads the data file's next register into X";
    Inschr "INSCHR" [] Xrom(25, 24), None, "Inserts ALPHA at the text file's pointer";
    Insrec "INSREC" [] Xrom(25, 25), None, "Inserts ALPHA before the text file's current record";
    Pasn "PASN" [] Xrom(25, 26), None, "Assigns the name in ALPHA to the key whose code is X";
    Pclps "PCLPS" [] Xrom(25, 27), None, "Clears the program named in ALPHA, and all after it";
    Posa "POSA" [] Xrom(25, 28), None, "Where X's character or text stands in ALPHA, or −1";
    Posfl "POSFL" [] Xrom(25, 29), None, "Where ALPHA's text stands in the text file, or −1";
    Psize "PSIZE" [] Xrom(25, 30), None, "Sets the number of data registers to X";
    Purfl "PURFL" [] Xrom(25, 31), None, "Purges the file named in ALPHA";
    Rclflag "RCLFLAG" [] Xrom(25, 32), None, "Recalls flags 00 to 43 into X";
    Rclpt "RCLPT" [] Xrom(25, 33), None, "Recalls the working file's pointer";
    Rclpta "RCLPTA" [] Xrom(25, 34), None, "Recalls the pointer of the file named in ALPHA";
    Regmove "REGMOVE" [] Xrom(25, 35), None, "Copies nnn registers, by sss.dddnnn in X";
    Regswap "REGSWAP" [] Xrom(25, 36), None, "Swaps nnn registers, by sss.dddnnn in X";
    Savep "SAVEP" [] Xrom(25, 38), None, "Saves the program named in ALPHA as a file";
    Saver "SAVER" [] Xrom(25, 39), None, "Copies all registers into the data file named in ALPHA";
    Saverx "SAVERX" [] Xrom(25, 40), None, "Copies registers bbb.eee in X into the data file";
    Savex "SAVEX" [] Xrom(25, 41), None, "Writes X to the data file's next register";
    Seekpt "SEEKPT" [] Xrom(25, 42), None, "Sets the working file's pointer to X";
    Seekpta "SEEKPTA" [] Xrom(25, 43), None, "Sets the pointer of the file named in ALPHA to X";
    SizeQuery "SIZE?" [] Xrom(25, 44), None, "The number of data registers";
    Stoflag "STOFLAG" [] Xrom(25, 45), None, "Restores all flags from X, or flags bb.ee from Y";
    ExchangeFlags "X<>F" [] Xrom(25, 46), None, "Exchanges X with flags 00 to 07";
    Xtoa "XTOA" [] Xrom(25, 47), None, "Appends the character whose code is X to ALPHA";
    Asroom "ASROOM" [] Xrom(25, 49), None, "The bytes left in the text file";
    Clrgx "CLRGX" [] Xrom(25, 50), None, "Clears registers bbb.eeeii in X";
    Ed "ED" [] Xrom(25, 51), None, "Edits the text file named in ALPHA";
    Emdirx "EMDIRX" [] Xrom(25, 52), None, "The name and type of file number X";
    Emroom "EMROOM" [] Xrom(25, 53), None, "The registers left for files";
    Getkeyx "GETKEYX" [] Xrom(25, 54), None, "Waits X seconds for a key, and gives its code and character";
    Reszfl "RESZFL" [] Xrom(25, 55), None, "Resizes the working file to X registers";
    SigmaRegQuery "ΣREG?" [] Xrom(25, 56), None, "The first of the six statistics registers";
    EqualsNn "X=NN?" [] Xrom(25, 57), None, "Tests whether X equals the register named in Y";
    DiffersFromNn "X≠NN?" [] Xrom(25, 58), None, "Tests whether X differs from the register named in Y";
    BelowNn "X<NN?" [] Xrom(25, 59), None, "Tests whether X is less than the register named in Y";
    AtMostNn "X<=NN?" [] Xrom(25, 60), None, "Tests whether X is at most the register named in Y";
    AboveNn "X>NN?" [] Xrom(25, 61), None, "Tests whether X is greater than the register named in Y";
    AtLeastNn "X>=NN?" [] Xrom(25, 62), None, "Tests whether X is at least the register named in Y";
    Adate "ADATE" [] Xrom(26, 1), None, "Appends X to ALPHA as a date";
    Almcat "ALMCAT" [] Xrom(26, 2), None, "Lists the alarms";
    Almnow "ALMNOW" [] Xrom(26, 3), None, "Runs the oldest past-due alarm that names a program";
    Atime "ATIME" [] Xrom(26, 4), None, "Appends X to ALPHA as a time";
    Atime24 "ATIME24" [] Xrom(26, 5), None, "Appends X to ALPHA as a time of 24 hours";
    Clk12 "CLK12" [] Xrom(26, 6), None, "Shows the time in 12 hours, with AM and PM";
    Clk24 "CLK24" [] Xrom(26, 7), None, "Shows the time in 24 hours";
    Clkt "CLKT" [] Xrom(26, 8), None, "Lets the clock show the time alone";
    Clktd "CLKTD" [] Xrom(26, 9), None, "Lets the clock show the time and the date";
    Clock "CLOCK" [] Xrom(26, 10), None, "Shows the running clock";
    Correct "CORRECT" [] Xrom(26, 11), None, "Sets the time to X, and adjusts the accuracy factor";
    Date "DATE" [] Xrom(26, 12), None, "Recalls the date";
    DatePlus "DATE+" [] Xrom(26, 13), None, "The date in Y plus X days";
    Ddays "DDAYS" [] Xrom(26, 14), None, "The days from the date in Y to that in X";
    Dmy "DMY" [] Xrom(26, 15), None, "Takes dates as DD.MMYYYY";
    Dow "DOW" [] Xrom(26, 16), None, "The weekday of the date in X, Sunday being 0";
    Mdy "MDY" [] Xrom(26, 17), None, "Takes dates as MM.DDYYYY";
    Rclaf "RCLAF" [] Xrom(26, 18), None, "Recalls the clock's accuracy factor";
    Rclsw "RCLSW" [] Xrom(26, 19), None, "Recalls the stopwatch's time";
    Runsw "RUNSW" [] Xrom(26, 20), None, "Starts the stopwatch";
    Setaf "SETAF" [] Xrom(26, 21), None, "Sets the clock's accuracy factor to X";
    Setdate "SETDATE" [] Xrom(26, 22), None, "Sets the date to X";
    Setime "SETIME" [] Xrom(26, 23), None, "Sets the time to X";
    Setsw "SETSW" [] Xrom(26, 24), None, "Sets the stopwatch to X";
    Stopsw "STOPSW" [] Xrom(26, 25), None, "Stops the stopwatch";
    Sw "SW" [] Xrom(26, 26), None, "Shows the stopwatch, and gives it the keys";
    TimePlusX "T+X" [] Xrom(26, 27), None, "Moves the clock by the time in X";
    Time "TIME" [] Xrom(26, 28), None, "Recalls the time";
    Xyzalm "XYZALM" [] Xrom(26, 29), None, "Sets an alarm: time in X, date in Y, repeat in Z, message in ALPHA";
    Clalma "CLALMA" [] Xrom(26, 31), None, "Clears the first alarm whose message is in ALPHA";
    Clalmx "CLALMX" [] Xrom(26, 32), None, "Clears alarm number X";
    Clralms "CLRALMS" [] Xrom(26, 33), None, "Clears all alarms";
    Rclalm "RCLALM" [] Xrom(26, 34), None, "Recalls alarm number X into the stack and ALPHA";
    Swpt "SWPT" [] Xrom(26, 35), None, "Shows the stopwatch, with its registers for splits from X";
    Aca "ACA" [] Xrom(29, 1), None, "Adds ALPHA to the printer's buffer";
    Acchr "ACCHR" [] Xrom(29, 2), None, "Adds the character whose code is X to the printer's buffer";
    Accol "ACCOL" [] Xrom(29, 3), None, "Adds a column of dots to the printer's buffer; X is 1 for the top one, up to 64";
    Acspec "ACSPEC" [] Xrom(29, 4), None, "Adds the special character in X to the printer's buffer";
    Acx "ACX" [] Xrom(29, 5), None, "Adds X to the printer's buffer";
    Bldspec "BLDSPEC" [] Xrom(29, 6), None, "Adds the column of dots X to the special character in Y";
    List "LIST" [] Keyboard, Count, "Prints so many program lines, from the pointer";
    Pra "PRA" [] Xrom(29, 8), None, "Prints ALPHA";
    Praxis "PRAXIS" [] Xrom(29, 9), None, "Prints a scale from R00 to R01, R02 columns wide, with its axis at R04";
    Prbuf "PRBUF" [] Xrom(29, 10), None, "Prints the printer's buffer";
    Prflags "PRFLAGS" [] Xrom(29, 11), None, "Prints the modes and flags";
    Prkeys "PRKEYS" [] Xrom(29, 12), None, "Prints the key assignments";
    Prp "PRP" [] Keyboard, Name, "Prints a program";
    Prplot "PRPLOT" [] Xrom(29, 14), None, "Asks for a program's name and its ranges, and plots it";
    Prplotp "PRPLOTP" [] Xrom(29, 15), None, "Plots as PRPLOT does, with the answers in R00 to R11";
    Prreg "PRREG" [] Xrom(29, 16), None, "Prints all data registers";
    Prregx "PRREGX" [] Xrom(29, 17), None, "Prints registers bbb.eee in X";
    PrSigma "PRΣ" [] Xrom(29, 18), None, "Prints the statistics registers";
    Prstk "PRSTK" [] Xrom(29, 19), None, "Prints the stack";
    Prx "PRX" [] Xrom(29, 20), None, "Prints X";
    Regplot "REGPLOT" [] Xrom(29, 21), None, "Plots X between R00 and R01, in R02 columns";
    Skpchr "SKPCHR" [] Xrom(29, 22), None, "Adds X blanks to the printer's buffer";
    Skpcol "SKPCOL" [] Xrom(29, 23), None, "Adds X blank columns to the printer's buffer";
    Stkplot "STKPLOT" [] Xrom(29, 24), None, "Plots T between Z and Y, in X columns";
}

impl Function {
    const fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// Returns the name as the display spells it.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// Describes the function in one line.
    pub fn summary(self) -> &'static str {
        self.row().summary
    }

    pub fn argument(self) -> Argument {
        self.row().argument
    }

    pub fn is_programmable(self) -> bool {
        self.code() != Code::Keyboard
    }

    /// Whether it is one of the CX's or the printer's additions, which CAT 2 lists.
    pub const fn is_extension(self) -> bool {
        self.is_xrom() || self.needs_printer()
    }

    /// Whether the function is an extension that a program can call.
    pub const fn is_xrom(self) -> bool {
        matches!(self.code(), Code::Xrom(..))
    }

    pub const fn needs_printer(self) -> bool {
        matches!(self.code(), Code::Xrom(PRINTER, _)) || matches!(self, Self::List | Self::Prp)
    }

    pub fn named(name: &str) -> Option<Self> {
        static BY_NAME: LazyLock<HashMap<&str, Function>> = LazyLock::new(|| {
            Function::ALL.iter().map(|&function| (function.name(), function)).collect()
        });
        BY_NAME.get(name).copied()
    }

    pub const fn code(self) -> Code {
        self.row().code
    }

    pub(super) fn with_code(code: Code) -> Option<Self> {
        Self::ALL.iter().copied().find(|function| function.code() == code)
    }

    pub(super) fn other_spellings(self) -> &'static [&'static str] {
        self.row().other_spellings
    }

    /// Finds the functions with these words in their name or summary, the best match first.
    pub fn matching(words: &str) -> Vec<Self> {
        let words = words.trim().to_uppercase();
        let has = |text: &str| text.to_uppercase().contains(&words);
        let mut found: Vec<Self> = Self::ALL.into();
        found.retain(|function| has(function.name()) || has(function.summary()));
        found.sort_by_key(|function| {
            let name = function.name();
            (!name.starts_with(&words), !name.contains(&words), name)
        });
        found
    }
}
